// npm run bench:hook -- RUNS.jsonl[.gz]
// Replays real runs as Claude Code sessions, and times the built hook before the calls around step 100.
import { spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { cacheFolder } from "../../model-server/encoder/files.ts";
import { readJsonLines } from "../../shared/node/json-lines.ts";
import { observationText, type Step, type Trajectory } from "../../shared/schemas/trajectory.ts";

const CLI = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
/** The hooks run from `warm` on, and are timed from `first` to `last`. */
const STEPS = { warm: 80, first: 90, last: 110 };
const MOST_RUNS = 3;

const [path] = process.argv.slice(2);
if (!path) throw new Error("Give a JSON Lines file of runs in the native format.");
const runs = readJsonLines<Trajectory>(path)
  .filter(({ steps }) => steps.length >= STEPS.last)
  .slice(0, MOST_RUNS);
if (runs.length === 0) throw new Error(`${path} has no run of ${STEPS.last} steps.`);

const home = mkdtempSync(join(tmpdir(), "driftgate-bench-"));
const env = { ...process.env, HOME: home, XDG_STATE_HOME: home, XDG_CACHE_HOME: dirname(cacheFolder()) };

/** Milliseconds from the start of Node to its exit. A hook that could not check would be quick, and is an error. */
function timed(args: string[], input = ""): number {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { env, input, encoding: "utf8" });
  if (status !== 0 || stderr) throw new Error(`node ${args.join(" ")} failed: ${stderr}`);
  return performance.now() - start;
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] as number;
}

function replay({ task, steps }: Trajectory, session: string): void {
  const transcript = join(home, `${session}.jsonl`);
  const write = (type: string, content: unknown, more = {}) =>
    appendFileSync(
      transcript,
      `${JSON.stringify({ type, sessionId: session, message: { role: type, content }, ...more })}\n`,
    );
  const hook = (hook_event_name: string, { tool, args }: Step, id: string, more = {}) => {
    const event = { hook_event_name, session_id: session, cwd: home, transcript_path: transcript, ...more };
    const payload = JSON.stringify({ ...event, tool_name: tool, tool_input: args, tool_use_id: id });
    return timed([CLI, "hook", "claude-code", "--timeout", "600"], payload);
  };

  const times: { bare: number; call: number; result: number }[] = [];
  write("user", task);
  for (const [at, step] of steps.slice(0, STEPS.last).entries()) {
    const [id, output] = [`toolu_${at}`, observationText(step.obs)];
    if (step.user) write("user", step.user);
    if (step.thought) write("assistant", [{ type: "text", text: step.thought }]);
    write("assistant", [{ type: "tool_use", id, name: step.tool, input: step.args }]);
    if (at + 1 >= STEPS.warm) {
      const bare = timed(["--eval", ""]);
      const call = hook("PreToolUse", step, id);
      const result = hook("PostToolUse", step, id, { tool_response: { stdout: output } });
      if (at + 1 >= STEPS.first) times.push({ bare, call, result });
    }
    write("user", [{ type: "tool_result", tool_use_id: id, content: output }], {
      toolUseResult: { stdout: output },
    });
  }

  const bare = median(times.map((time) => time.bare));
  const cell = (name: "call" | "result") => {
    const ms = median(times.map((time) => time[name]));
    return `${name} ${ms.toFixed(0)} ms (${(ms / bare).toFixed(1)}x)`;
  };
  const size = (statSync(transcript).size / 1000).toFixed(0);
  console.log(`${size} KB transcript: bare Node ${bare.toFixed(0)} ms, ${cell("call")}, ${cell("result")}`);
}

try {
  console.log(`Medians over steps ${STEPS.first} to ${STEPS.last}:`);
  for (const [at, run] of runs.entries()) replay(run, `session-${at}`);
} finally {
  timed([CLI, "doctor", "--stop"]);
  rmSync(home, { recursive: true, force: true });
}
