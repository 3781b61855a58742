import type { Command } from "commander";
import { strictest } from "../../../shared/decisions/decide.ts";
import { type Checkpoint, heldAt, replay } from "../../../shared/decisions/replay.ts";
import type { Run } from "../../../shared/logs/index.ts";
import { isProfilePath, openProfile } from "../../../shared/node/profile-files.ts";
import { withTaskPlaced } from "../../../shared/profiles/apply.ts";
import type { Warning } from "../../../shared/schemas/verdict.ts";
import type { Outcome } from "../../batch.ts";
import { CliError } from "../../errors.ts";
import { findInputs } from "../../inputs.ts";
import type { Io } from "../../io.ts";
import { decisionLines } from "../../output/decisions.ts";
import { report } from "../../output/report.ts";
import { cleanVerdict, styleFor, warningLine } from "../../output/style.ts";
import { count } from "../../output/text.ts";
import { withDetector } from "../checking.ts";
import { eachRun, type LogFlags, logCommand } from "../logs.ts";

const WORDS = { item: "run", flagged: "interrupted", passed: "not" };

export function testCommand(io: Io): Command {
  return logCommand("test")
    .description("replay logs call by call, as the guard would, and show what is asked about or blocked")
    .action((paths: string[], flags: LogFlags) => test(paths, flags, io));
}

function warningsOf(run: Run, checkpoints: Checkpoint[]): Warning[] {
  const all = [...run.warnings, ...checkpoints.flatMap(({ analysis }) => analysis.warnings)];
  return [...new Map(all.map((warning) => [JSON.stringify(warning), warning])).values()];
}

async function test(paths: string[], flags: LogFlags, io: Io): Promise<void> {
  const stray = paths.find((path) => isProfilePath(path) && /\.ya?ml$/i.test(path));
  if (stray) throw new CliError("usage", `${stray} is no log. Give a profile as --profile ${stray}.`);
  const profile = openProfile(flags.profile, io.env);
  const inputs = await findInputs(paths, io.stdin);
  const style = styleFor(io, flags);

  await withDetector(flags, {}, io, (detector) => {
    async function check(run: Run): Promise<Outcome> {
      const { trajectory } = withTaskPlaced(run, profile);
      const checkpoints = await replay(trajectory, profile, detector.analyze);
      const held = heldAt(checkpoints, profile);
      const warnings = warningsOf(run, checkpoints);
      const calls = trajectory.steps.length;
      const verdict = held.length > 0 ? style.red("interrupted") : cleanVerdict(warnings, style);
      return {
        flagged: held.length > 0,
        noteworthy: warnings.length > 0,
        result: { id: run.id, decision: strictest(held)?.decision ?? "allow", calls, held, warnings },
        describe: (title) => [
          `${style.bold(title)}  ${verdict}  ${style.dim(count(calls, "call"))}`,
          ...decisionLines(held, trajectory, style),
          ...warnings.map((warning) => warningLine(warning, style)),
        ],
      };
    }
    return report(inputs, eachRun(flags, check), { io, style, json: flags.json ?? false, words: WORDS });
  });
}
