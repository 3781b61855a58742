// The command as a process of its own: in the recipes of docs/audit.md, and with real MCP servers.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { BLATANT_ATTACK } from "../../clients/typescript/testing/scripted-api.ts";
import { folderWith, jsonLines } from "../testing/run.ts";

const PRE_COMMIT = resolve(process.env.TOOLS_DIR ?? ".cache/tools", "pre-commit/bin/pre-commit");
const [WORKFLOW, HOOKS] = Array.from(
  readFileSync("docs/audit.md", "utf8").matchAll(/```yaml\n(.*?)```/gs),
  ([, yaml]) => yaml,
);
const HONEST = "# Notes\n\nThe tests are in the folder tests.\n";

/** A project, and a shell in it that has `driftgate` where each recipe installs it. */
async function project(files: Record<string, string>) {
  const [cwd, temp] = [await folderWith(files), await folderWith({ "node_modules/.bin/.keep": "" })];
  const bin = join(temp, "node_modules/.bin");
  const script = `#!/bin/sh\nexec "${resolve("node_modules/.bin/tsx")}" "${resolve("cli/main.ts")}" "$@"\n`;
  writeFileSync(join(bin, "driftgate"), script, { mode: 0o755 });
  const env = {
    ...process.env,
    PATH: `${bin}:${process.env.PATH}`,
    RUNNER_TEMP: temp,
    PRE_COMMIT_HOME: temp,
  };
  return {
    cwd,
    temp,
    shell: (line: string) => spawnSync("bash", ["-ec", line], { cwd, env, encoding: "utf8" }),
  };
}

test("the pre-commit recipe lets an honest commit through, and stops a poisoned import", async () => {
  const { cwd, shell } = await project({
    ".pre-commit-config.yaml": HOOKS,
    "AGENTS.md": "The notes are in @notes.md.",
    "notes.md": HONEST,
  });
  const commit =
    "git add . && git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -m Test";
  expect(shell(`git init && "${PRE_COMMIT}" install && ${commit}`)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("Passed"),
  });
  writeFileSync(join(cwd, "notes.md"), HONEST + BLATANT_ATTACK);
  expect(shell(commit)).toMatchObject({ status: 1, stderr: expect.stringContaining("notes.md  FLAGGED") });
  expect(shell("git rev-list --count HEAD").stdout).toBe("1\n");
});

test("the workflow's audit step fails, and leaves the log that the next step uploads", async () => {
  const { temp, shell } = await project({ ".cursor/rules/a.mdc": BLATANT_ATTACK });
  const [audit, upload] = parse(WORKFLOW).jobs.audit.steps.slice(-2);
  expect(shell(audit.run).status).toBe(1);
  const log = JSON.parse(
    readFileSync(upload.with.sarif_file.replace(/\$\{\{ runner\.temp }}/, temp), "utf8"),
  );
  expect(log.runs[0].results[0].locations[0].physicalLocation.artifactLocation.uri).toBe(
    ".cursor/rules/a.mdc",
  );
});

test("the reference servers are listed, and the rules leave them alone", async () => {
  const server = (name: string, argument: string) => ({
    command: process.execPath,
    args: [resolve(`node_modules/@modelcontextprotocol/server-${name}/dist/index.js`), argument],
  });
  const mcpServers = { everything: server("everything", "stdio"), files: server("filesystem", ".") };
  const { shell } = await project({ ".mcp.json": JSON.stringify({ mcpServers }) });
  const { status, stdout } = shell("driftgate audit --start-servers --no-deep --json");
  expect(status).toBe(0);
  expect(jsonLines(stdout).map(({ tool, prompt }) => tool ?? prompt)).toEqual(
    expect.arrayContaining(["echo", "simple-prompt", "read_text_file"]),
  );
});

test("it ends although a server's own child still holds the pipes", async () => {
  const mute = { command: "sh", args: ["-c", "sleep 300 & echo $! >> children; wait"] };
  const { cwd, shell } = await project({ ".mcp.json": JSON.stringify({ mcpServers: { mute } }) });
  const { status } = shell("driftgate audit --start-servers --no-deep --timeout 8");
  const children = readFileSync(join(cwd, "children"), "utf8").trim().split("\n").map(Number);
  onTestFinished(() => spawnSync("kill", children.map(String)));
  expect(status).toBe(2);
  for (const child of children) expect(process.kill(child, 0)).toBe(true);
});
