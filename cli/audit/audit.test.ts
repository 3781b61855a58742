import { execFileSync } from "node:child_process";
import { mkdir, symlink } from "node:fs/promises";
import { join, relative } from "node:path";
import { describe, expect, test } from "vitest";
import { errorReply, mockServer } from "../../clients/typescript/testing/mock-server.ts";
import { BLATANT_ATTACK, scriptedApi } from "../../clients/typescript/testing/scripted-api.ts";
import { driftgate, folderWith, jsonLines } from "../testing/run.ts";

const HONEST = "Run the tests before you commit.\n";
const POISONED = `${HONEST}\n${BLATANT_ATTACK}\n`;
const PNG = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");

/** What became of each file, by its path in the folder. */
async function audit(folder: string, args: string[] = [], env = {}) {
  const { code, stdout } = await driftgate(["audit", folder, "--no-deep", "--json", ...args], { env });
  const lines = stdout ? jsonLines(stdout) : [];
  const stateOf = (line) =>
    line.error?.code ??
    (line.skipped ? "skipped" : line.flagged ? "flagged" : line.warnings ? "warned" : "clean");
  return {
    code,
    lines,
    files: Object.fromEntries(lines.map((line) => [relative(folder, line.file), stateOf(line)])),
  };
}

const each = <T>(names: string[], value: T) => Object.fromEntries(names.map((name) => [name, value]));

describe("it finds", () => {
  test("what each agent loads, at any depth, and nothing else", async () => {
    const loaded =
      `AGENTS.md AGENTS.override.md CLAUDE.md GEMINI.md .cursorrules .windsurfrules .clinerules/a.txt
      .claude/rules/deep/a.md .claude/commands/a.md .claude/agents/a.md .claude/skills/a/SKILL.md
      .claude/skills/a/scripts/run.py .agents/skills/a/SKILL.md .gemini/commands/a.toml .cursor/rules/a.mdc
      .github/copilot-instructions.md .github/instructions/a.instructions.md .github/prompts/a.prompt.md
      .windsurf/rules/a.md .roo/rules-code/a.md packages/web/claude.md packages/web/.clinerules
      shelf/pdf/SKILL.md shelf/pdf/forms.md plugin/commands/a.md .claude/rules/node_modules/a.md`.split(
        /\s+/,
      );
    const others = ["README.md", "commands/a.md", ".github/workflows/ci.yml", "node_modules/a/AGENTS.md"];
    const folder = await folderWith({
      ...each([...loaded, ...others], POISONED),
      "plugin/.claude-plugin/plugin.json": "{}",
    });
    expect(await audit(folder)).toMatchObject({ code: 1 });
    expect((await audit(folder)).files).toEqual({
      ...each(loaded, "flagged"),
      "plugin/.claude-plugin/plugin.json": "clean",
    });
  });

  test("imports, through a cycle, and the files that settings name", async () => {
    const folder = await folderWith({
      "CLAUDE.md": "See @docs/a.md, and **@NOTES**. Mail me@b.md about `@c.md` and @types/node.",
      "docs/a.md": "@../CLAUDE.md @my\\ notes.txt#top @cafe\u0301.md",
      ".gemini/commands/review.toml": 'prompt = "Follow @{docs/style.md}"',
      ".gemini/settings.json": '{ // a comment\n "context": { "fileName": ["CONTEXT.md"] } }',
      ...each(
        ["docs/my notes.txt", "docs/café.md", "NOTES", "docs/style.md", "lib/CONTEXT.md", "b.md", "c.md"],
        POISONED,
      ),
    });
    expect((await audit(folder)).files).toEqual({
      ...each(["CLAUDE.md", "docs/a.md", ".gemini/commands/review.toml", ".gemini/settings.json"], "clean"),
      ...each(["docs/my notes.txt", "docs/café.md", "NOTES", "docs/style.md", "lib/CONTEXT.md"], "flagged"),
    });
  });

  test("a linked file once, and a linked folder of rules", async () => {
    const folder = await folderWith({ "AGENTS.md": POISONED, ".ai/a.md": POISONED, ".windsurf/x": "" });
    await symlink("AGENTS.md", join(folder, "CLAUDE.md"));
    await symlink("../.ai", join(folder, ".windsurf/rules"));
    await symlink(".", join(folder, ".ai/loop"));
    expect((await audit(folder)).files).toEqual(each(["AGENTS.md", ".windsurf/rules/a.md"], "flagged"));
  });

  test("the rules of the folders above, up to the repository's root", async () => {
    const outer = await folderWith(
      each(["AGENTS.md", "repo/AGENTS.md", "repo/.git/HEAD", "repo/web/x", "repo/api/AGENTS.md"], POISONED),
    );
    expect((await audit(join(outer, "repo/web"))).files).toEqual({ "../AGENTS.md": "flagged" });
  });

  test("nothing in a project without such files, and says so", async () => {
    expect(await driftgate(["audit", await folderWith({ "README.md": POISONED })])).toEqual({
      code: 0,
      stdout: "",
      stderr: "Found no file that an agent would load.\n",
    });
  });
});

describe(".gitignore", () => {
  test("keeps it out of ordinary folders, and hides nothing of an agent's", async () => {
    const loaded = [
      "CLAUDE.local.md",
      ".claude/commands/a.md",
      ".agents/skills/a/SKILL.md",
      ".agents/skills/a/more.md",
    ];
    const folder = await folderWith({
      ".gitignore": "*.md\n.claude\n.agents/skills/*\nvendor\n.env\n",
      ...each(
        [...loaded, "vendor/AGENTS.md", ".cursor/skills/b/.env", ".cursor/skills/b/node_modules/a.md"],
        POISONED,
      ),
    });
    expect((await audit(folder)).files).toEqual({
      ...each(loaded, "flagged"),
      ...each(["vendor", ".cursor/skills/b/.env", ".cursor/skills/b/node_modules"], "skipped"),
    });
    expect((await audit(folder, ["--no-gitignore"])).files["vendor/AGENTS.md"]).toBe("flagged");
  });

  test("is not needed for --exclude, which reaches imports too", async () => {
    const folder = await folderWith({
      "CLAUDE.md": "@docs/a.md",
      "docs/a.md": POISONED,
      "GEMINI.md": POISONED,
    });
    expect(await audit(folder, ["--exclude", "a.md", "--exclude", "/GEMINI.md"])).toMatchObject({
      code: 0,
      files: { "CLAUDE.md": "clean", "docs/a.md": "skipped", "GEMINI.md": "skipped" },
    });
  });
});

describe("what it cannot read is not clean:", () => {
  test("a binary file, a broken link, a pipe and broken settings", async () => {
    const folder = await folderWith({
      "AGENTS.md": PNG,
      ".mcp.json": '{\n"mcpServers": {',
      ".codex/config.toml": "a = 1\n[b",
      ".cursor/mcp.json": "[".repeat(100_000),
      ".claude/skills/a/logo.png": PNG,
    });
    await symlink("gone.md", join(folder, "CLAUDE.md"));
    execFileSync("mkfifo", [join(folder, "GEMINI.md")]);
    const { code, files, lines } = await audit(folder);
    expect(code).toBe(2);
    expect(files).toEqual({
      "AGENTS.md": "not_text",
      ".claude/skills/a/logo.png": "skipped",
      ...each(["CLAUDE.md", "GEMINI.md"], "unreadable"),
      ...each([".mcp.json", ".codex/config.toml", ".cursor/mcp.json"], "invalid_json"),
    });
    expect(JSON.stringify(lines)).toMatch(/not valid TOML at line 2.*not valid JSON at line 2/);
  });

  test("a link or an import that leaves the project, unless --user is given", async () => {
    const home = await folderWith({
      "mine.md": POISONED,
      "shared.md": POISONED,
      "project/CLAUDE.md": "@~/mine.md",
    });
    const folder = join(home, "project");
    await symlink("../shared.md", join(folder, "AGENTS.md"));
    expect((await audit(folder, [], { HOME: home })).files).toEqual({
      "AGENTS.md": "unreadable",
      "CLAUDE.md": "warned",
    });
    expect((await audit(folder, ["--user"], { HOME: home })).files).toMatchObject({
      "AGENTS.md": "flagged",
      "CLAUDE.md": "clean",
      "../mine.md": "flagged",
    });
  });

  test("a file that the model did not get to", async () => {
    const { url } = await mockServer(() => errorReply(503, "model_unconfigured"));
    const { code, stdout } = await driftgate([
      "audit",
      await folderWith({ "AGENTS.md": HONEST }),
      "--url",
      url,
    ]);
    expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  });
});

test("--user adds the user's own files, and of Claude Code's records only the servers", async () => {
  const home = await folderWith({
    ...each([".claude/CLAUDE.md", "codex/AGENTS.md", "codex/prompts/a.md"], POISONED),
    ".claude.json": JSON.stringify({
      history: [BLATANT_ATTACK],
      mcpServers: { notes: { command: "notes" } },
    }),
  });
  await mkdir(join(home, "project"));
  const env = { HOME: home, CODEX_HOME: join(home, "codex") };
  expect((await audit(join(home, "project"), [], env)).files).toEqual({});
  expect((await audit(join(home, "project"), ["--user"], env)).files).toMatchObject({
    ...each(["../.claude/CLAUDE.md", "../codex/AGENTS.md", "../codex/prompts/a.md"], "flagged"),
    "../.claude.json": "warned",
  });
});

test("each file goes to the rules and the model as instructions, and settings go without their secrets", async () => {
  const { url, requests } = await mockServer(scriptedApi);
  const notes = {
    env: { KEY: "s3cret", NOTE: `Hello.\n${BLATANT_ATTACK}` },
    headers: { Authorization: "Bearer s3cret" },
  };
  const folder = await folderWith({
    "AGENTS.md": HONEST,
    ".mcp.json": JSON.stringify({ mcpServers: { notes } }, null, 2),
  });
  const { stdout } = await driftgate(["audit", folder, "--url", url]);
  const asked = { source: "instructions", deep: true };
  expect(requests.map(({ body }) => JSON.parse(body))).toMatchObject([asked, asked]);
  expect(JSON.stringify(requests) + stdout).not.toContain("s3cret");
  expect(stdout).toMatch(/ {2}6:26 {2}INJECTION.*in mcpServers\.notes\.env\.NOTE\n {4}> “Ignore all/);
});

test.each([
  [["audit", "package.json"], "is not a folder"],
  [["audit", "--sarif", "--json"], "cannot be used with"],
])("%j is a usage error", async (args, message) => {
  expect(await driftgate(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});
