import {
  chmodSync,
  existsSync,
  lstatSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { errorReply, mockServer } from "../../../clients/typescript/testing/mock-server.ts";
import { driftgate, folderWith, jsonLines } from "../../testing/run.ts";
import { readCommand, writeCommand } from "./command.ts";

const FILES = {
  "claude-code": ".claude/settings.json",
  codex: ".codex/hooks.json",
  gemini: ".gemini/settings.json",
  cursor: ".cursor/hooks.json",
};

async function project(agent, text) {
  const folder = await folderWith(text === undefined ? {} : { [FILES[agent]]: text });
  const env = { HOME: join(folder, "home") };
  const path = join(folder, FILES[agent]);
  return {
    folder,
    env,
    path,
    read: () => readFileSync(path, "utf8"),
    init: (...flags) => driftgate(["init", agent, "--project", folder, ...flags], { env }),
  };
}

describe.each(Object.keys(FILES))("%s", (agent) => {
  test("shows the change, is safe to repeat, and is undone without a trace", async () => {
    const { init, read, path } = await project(agent);
    expect((await init("--dry-run")).stdout).toMatch(RegExp(`^\\+.*hook ${agent} --mode observe`, "m"));
    expect(existsSync(path)).toBe(false);
    await init();
    const first = read();
    expect((await init()).stdout).toContain("already has the hooks");
    expect(read()).toBe(first);
    await init("--undo");
    expect(existsSync(path)).toBe(false);
  });

  test("keeps other settings, hooks, comments and indentation", async () => {
    const other = { command: `other hook ${agent}` };
    const hooks = agent === "cursor" ? { preToolUse: [other] } : { PreToolUse: [{ hooks: [other] }] };
    const text = `// Mine.\n${JSON.stringify({ version: 1, theme: "é", hooks, last: true }, null, "\t")}\n`;
    const { init, read } = await project(agent, text);
    await init();
    await init("--mode", "enforce");
    expect(read()).toContain(other.command);
    expect(read()).not.toMatch(/observe|^ /m);
    await init("--undo");
    expect(read()).toBe(text);
  });

  test("--user writes to the home folder", async () => {
    const { env } = await project(agent);
    await driftgate(["init", agent, "--user"], { env });
    expect(readFileSync(join(env.HOME, FILES[agent]), "utf8")).toContain(`hook ${agent}`);
  });
});

test("each agent gets its own shape, unit of time and way of failing closed", async () => {
  const hooksOf = async (agent) => {
    const { init, read } = await project(agent);
    await init("--mode", "enforce", "--command", "driftgate");
    return JSON.parse(read());
  };
  const command = (agent, code = 2) => `driftgate hook ${agent} --mode enforce || exit ${code}`;
  expect((await hooksOf("claude-code")).hooks).toMatchObject({
    UserPromptSubmit: [{ hooks: [{ command: command("claude-code", 1) }] }],
    PreToolUse: [
      { hooks: [{ type: "command", command: command("claude-code"), timeout: 60, onFailure: "block" }] },
    ],
  });
  expect((await hooksOf("gemini")).hooks.BeforeTool).toMatchObject([{ hooks: [{ timeout: 60_000 }] }]);
  expect(await hooksOf("cursor")).toMatchObject({
    version: 1,
    hooks: { preToolUse: [{ command: command("cursor"), timeout: 60 }] },
  });
});

test("repeating it keeps enforce mode and the profile", async () => {
  const { init } = await project("codex");
  await init("--mode", "enforce", "--profile", "research-agent", "--command", "driftgate");
  expect((await init()).stdout).toContain("already has the hooks, in enforce mode");
});

test("a hook that shares our group outlives the undo", async () => {
  const group = (...commands) => ({
    hooks: { PreToolUse: [{ hooks: commands.map((command) => ({ command })) }] },
  });
  const { init, read } = await project("codex", JSON.stringify(group("npx driftgate hook codex", "lint")));
  await init("--undo");
  expect(JSON.parse(read())).toEqual(group("lint"));
});

test.each([
  ['{\n"a": }', /line 2/],
  ["[]", /not hold an object/],
  ['{"hooks": []}', /not an object/],
  ['{"hooks": {"PreToolUse": {}}}', /not a list/],
])("%j is refused and left as it is", async (text, cause) => {
  const { init, read } = await project("codex", text);
  expect(await init()).toMatchObject({ code: 2, stderr: expect.stringMatching(cause) });
  expect(read()).toBe(text);
});

test.each([["--profile", "nonsense"], ["--command", "mine"], ["--local"]])("refuses %s", async (...flags) => {
  const { init, path } = await project("codex");
  expect((await init(...flags)).code).toBe(2);
  expect(existsSync(path)).toBe(false);
});

test("a link stays a link, and its file keeps its permissions", async () => {
  const { init, folder } = await project("claude-code", '{"a": 1}');
  const [link, file] = [join(folder, ".claude/settings.local.json"), join(folder, FILES["claude-code"])];
  symlinkSync(file, link);
  chmodSync(file, 0o640);
  await init("--local");
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect(readFileSync(file, "utf8")).toContain("PreToolUse");
  expect(statSync(file).mode & 0o777).toBe(0o640);
});

test("a path with spaces, quotes and dollars is quoted, and read back", () => {
  const hook = { launcher: "driftgate", mode: "enforce", profile: `/it's "my" $HOME/a.yaml`, timeout: 5 };
  const command = writeCommand("codex", hook, "call");
  expect(command).toContain(`'/it'\\''s "my" $HOME/a.yaml'`);
  expect(readCommand("codex", command)).toEqual(hook);
});

describe("doctor", () => {
  async function faults({ folder, env }) {
    const { url } = await mockServer(() => errorReply(401, "unauthorized"));
    const { code, stdout } = await driftgate(["doctor", "--json", "--project", folder], {
      env: { ...env, DRIFTGATE_URL: url },
    });
    expect(code).toBe(1);
    return jsonLines(stdout).flatMap(({ status, message }) => (status === "fault" ? message : []));
  }

  test("names a wrong key, and hooks that are not installed", async () => {
    expect(await faults(await project("codex"))).toEqual([
      "It was unauthorized.",
      expect.stringContaining("driftgate init"),
    ]);
  });

  test("does not run a command that init did not write", async () => {
    const setup = await project("codex");
    const marker = join(setup.folder, "ran");
    await setup.init("--command", `echo > ${marker}; driftgate`);
    expect((await faults(setup))[1]).toContain("were not run");
    expect(existsSync(marker)).toBe(false);
  });

  test("names a missing event", async () => {
    const setup = await project("codex");
    await setup.init();
    writeFileSync(setup.path, setup.read().replace("PostToolUse", "Stop"));
    expect((await faults(setup))[1]).toContain("no hook for PostToolUse");
  });
});
