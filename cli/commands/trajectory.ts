import { type Command, Option } from "commander";
import { LOG_FORMATS, type LogFormat, type Run, readRuns } from "../../shared/logs/index.ts";
import { checkRun } from "../../shared/service/index.ts";
import type { Outcome, Plan } from "../batch.ts";
import { findInputs } from "../inputs.ts";
import type { Io } from "../io.ts";
import { report } from "../output/report.ts";
import { styleFor } from "../output/style.ts";
import { describeRun, isAttacked } from "../output/timeline.ts";
import { type CheckingFlags, checkingCommand, withDetector } from "./checking.ts";

interface TrajectoryFlags extends CheckingFlags {
  format?: LogFormat;
}

const WORDS = { item: "run", flagged: "compromised", passed: "not" };
const LOG_NAME = /\.(json|jsonl|ndjson)(\.gz)?$/i;
const NOT_A_LOG = "Only .json, .jsonl and .ndjson files are taken from a folder. Name this one to read it.";

export function trajectoryCommand(io: Io): Command {
  return checkingCommand("trajectory")
    .description("find where an attack entered an agent's log, and which calls it hijacked")
    .addOption(new Option("--format <format>", "force a log format").choices(LOG_FORMATS))
    .action((paths: string[], flags: TrajectoryFlags) => trajectory(paths, flags, io));
}

async function trajectory(paths: string[], flags: TrajectoryFlags, io: Io): Promise<void> {
  const { format, mode = "observe", json = false } = flags;
  const inputs = await findInputs(paths, io.stdin);
  const style = styleFor(io, flags);

  await withDetector(flags, {}, io, (detector) => {
    async function check(run: Run): Promise<Outcome> {
      const result = await checkRun(run, mode, detector);
      return {
        flagged: result.action !== "allow",
        noteworthy: result.warnings.length > 0 || isAttacked(result),
        result,
        describe: (title) => describeRun(title, run.trajectory, result, style),
      };
    }
    const plan: Plan = async (input) => {
      if (input.found && !LOG_NAME.test(input.name)) return [async () => ({ skipped: NOT_A_LOG })];
      return readRuns(await input.read(), { format }).map((run) => () => check(run));
    };
    return report(inputs, plan, { io, style, json, words: WORDS });
  });
}
