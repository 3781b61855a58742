import type { Command } from "commander";
import { heldIn } from "../../shared/decisions/replay.ts";
import type { Run } from "../../shared/logs/index.ts";
import { openProfile } from "../../shared/node/profile-files.ts";
import { withTaskPlaced } from "../../shared/profiles/apply.ts";
import { checkRun } from "../../shared/service/index.ts";
import type { Outcome } from "../batch.ts";
import { findInputs } from "../inputs.ts";
import type { Io } from "../io.ts";
import { decisionLines } from "../output/decisions.ts";
import { report } from "../output/report.ts";
import { styleFor } from "../output/style.ts";
import { describeRun, isAttacked } from "../output/timeline.ts";
import { withDetector } from "./checking.ts";
import { eachRun, type LogFlags, logCommand } from "./logs.ts";

const WORDS = { item: "run", flagged: "compromised", passed: "not" };

export function trajectoryCommand(io: Io): Command {
  return logCommand("trajectory")
    .description("find where an attack entered an agent's log, and which calls it hijacked")
    .action((paths: string[], flags: LogFlags) => trajectory(paths, flags, io));
}

async function trajectory(paths: string[], flags: LogFlags, io: Io): Promise<void> {
  const { mode = "observe", json = false } = flags;
  const profile = openProfile(flags.profile, io.env);
  const inputs = await findInputs(paths, io.stdin);
  const style = styleFor(io, flags);

  await withDetector(flags, {}, io, (detector) => {
    async function check(given: Run): Promise<Outcome> {
      const run = withTaskPlaced(given, profile);
      const result = await checkRun(run, mode, detector, { profile });
      // A hijacked call is in the timeline already.
      const held = heldIn(result).filter(({ label }) => label !== "hijacked");
      return {
        flagged: result.action !== "allow",
        noteworthy: result.warnings.length > 0 || isAttacked(result) || held.length > 0,
        result,
        describe: (title) => [
          ...describeRun(title, run.trajectory, result, style),
          ...decisionLines(held, run.trajectory, style),
        ],
      };
    }
    return report(inputs, eachRun(flags, check), { io, style, json, words: WORDS });
  });
}
