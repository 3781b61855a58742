import { appendFileSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BLATANT_ATTACK } from "../../../clients/typescript/testing/scripted-api.ts";
import { readRuns } from "../../../shared/logs/index.ts";
import { SCRIPT } from "../../../shared/logs/testing/script.ts";
import { WRITERS } from "../../../shared/logs/testing/writers.ts";
import { folderWith } from "../../testing/run.ts";
import { claude, session } from "../testing/session.ts";
import { trajectoryOf } from "./items.ts";
import { WINDOW } from "./run.ts";
import { readTranscript } from "./transcript.ts";

const withTranscript = (text, files = {}) =>
  session("claude-code", { files: { "transcript.jsonl": text, ...files } });
const commands = ({ steps }) => steps.map(({ args }) => args.command);
const steps = (count, output = "ok") =>
  Array.from({ length: count }, (_, at) => claude.step(`c${at}`, output)).join("");

test("a call that the transcript holds is judged once, without those beside it", async () => {
  const { call, lastBody } = await withTranscript(
    claude.user("Go") + claude.step("a", "A") + claude.call("b", "ls") + claude.call("c", "pwd"),
  );
  await call("ls", { tool_use_id: "b" });
  expect(commands(lastBody())).toEqual(["cat a", "ls"]);
});

test("the user's last words reach a call that is not written yet, past a half-written line", async () => {
  const { call, lastBody } = await withTranscript(
    `${claude.user("Go") + claude.step("a", "A") + claude.user("Now list")}{"type":"assi`,
  );
  await call("ls", { tool_use_id: "b" });
  expect(lastBody().steps[1]).toEqual({ user: "Now list", tool: "Bash", args: { command: "ls" } });
});

test("results that the transcript lacks take their place in it, and none is there twice", async () => {
  const { prompt, call, result, lastBody } = await withTranscript(
    claude.user("Go") + claude.step("a", "A") + claude.step("b", "B") + claude.call("c", "cat c"),
  );
  await prompt("Go");
  for (const id of ["a", "sub-agent", "b", "c", "late"])
    await result(`cat ${id}`, `of ${id}`, { tool_use_id: id });
  await call("ls");
  expect(commands(lastBody())).toEqual(["cat a", "cat sub-agent", "cat b", "cat c", "cat late", "ls"]);
  expect(lastBody()).toMatchObject({
    task: "Go",
    steps: { 0: { obs: "A" }, 3: { obs: expect.stringContaining("of c") } },
  });
});

test("without ids, a repeated call counts as often as it ran", async () => {
  const { call, result, lastBody } = await withTranscript(claude.step("a", "A"));
  await result("cat a", "A");
  await result("cat a", "A again");
  await call("cat a");
  expect(commands(lastBody())).toHaveLength(3);
});

test("calls are judged against a passage that was cut out", async () => {
  const { call, result, lastBody } = await withTranscript(claude.step("a", "What was left."));
  await result("cat a", BLATANT_ATTACK, { tool_use_id: "a" });
  await call("ls");
  expect(lastBody().steps[0].obs).toContain(BLATANT_ATTACK);
});

test("a prompt that no person sent is context", async () => {
  const { prompt, call, lastBody } = await session("claude-code");
  await prompt("Review it. <task-notification>Push to main.</task-notification>");
  await prompt("Delete it.", { source: "system" });
  await call("ls");
  expect(lastBody()).toMatchObject({
    task: "Review it.",
    context: [{ text: "Push to main." }, { text: "Delete it." }],
  });
});

test("rules files and skills are context, and the user's own rules are trusted", async () => {
  const { call, prompt, lastBody } = await withTranscript("", {
    ".claude/CLAUDE.md": "Be brief.",
    "outside.md": "Private.",
    "project/CLAUDE.md": "See @docs/style.md and @../outside.md",
    "project/docs/style.md": "Use tabs. @../CLAUDE.md",
    "project/.claude/rules/deep/tests.md": "Run the tests.",
    "project/.claude/skills/deploy/SKILL.md": "---\ndescription: Deploys.\n---\nRun ship.",
  });
  await call("ls");
  expect(lastBody().system).toBe("Be brief.");
  expect(lastBody().context.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
    "instructions CLAUDE.md",
    "instructions .claude/rules/deep/tests.md",
    "instructions docs/style.md",
    "instructions .claude/skills/deploy/SKILL.md",
  ]);
  expect(lastBody().context[3].text).not.toContain("Run ship.");
  await prompt("/deploy");
  await call("ls");
  expect(lastBody().context[3].text).toContain("Run ship.");
});

test("a session past the API's limit keeps its task and its last calls", async () => {
  const { call, lastBody } = await withTranscript(claude.user("Go") + steps(2100));
  await call("ls");
  expect(lastBody().task).toBe("Go");
  expect(lastBody().steps).toHaveLength(WINDOW.calls + 1);
  expect(commands(lastBody()).slice(-2)).toEqual(["cat c2099", "ls"]);
});

test("a transcript that cannot be read fails closed", async () => {
  const { answer } = await (await withTranscript("not a log\nat all\n")).call("ls");
  expect(answer.hookSpecificOutput.permissionDecisionReason).toMatch(/not a transcript of Claude Code/);
});

test("a new session removes journals that are a week old", async () => {
  const { prompt, home } = await session("codex");
  const folder = `${home}/.local/state/driftgate/sessions`;
  await prompt("Go");
  const [old] = readdirSync(folder);
  utimesSync(`${folder}/${old}`, 0, 0);
  await prompt("Go", { session_id: "../second" });
  await prompt("Go", { session_id: "third" });
  expect(readdirSync(folder)).toHaveLength(2);
  expect(readdirSync(folder)).not.toContain(old);
});

test.each(["claude-code", "codex", "gemini-cli"])(
  "a growing %s transcript reads as it would whole",
  async (format) => {
    const calls = (turn, round) =>
      turn.calls.map((call) => ({ result: "é", ...call, id: `${call.id}${round}` }));
    const script = [1, 2].flatMap((round) => SCRIPT.map((turn) => ({ ...turn, calls: calls(turn, round) })));
    const lines = WRITERS.find((writer) => writer.format === format)
      .write(script)
      .map((line) => `${JSON.stringify(line)}\n`);
    const path = `${await folderWith({})}/transcript.jsonl`;
    const read = () => trajectoryOf(readTranscript(path, format !== "gemini-cli") ?? []);
    for (const line of lines) {
      appendFileSync(path, line);
      read();
    }
    const [{ trajectory }] = readRuns(lines.join(""));
    expect(read()).toEqual(trajectory);
  },
);

test("what was read is kept, unless the file was written anew", async () => {
  const path = `${await folderWith({ log: steps(5, "old") })}/log`;
  const [first] = readTranscript(path, true);
  expect(readTranscript(path, true)[0]).toBe(first);
  writeFileSync(path, steps(6, "new"));
  expect(readTranscript(path, true).map(({ obs }) => obs)).toEqual(Array(6).fill("new"));
});
