import { accessSync, constants, existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { type Checkpoint, heldAt, replay } from "../../../shared/decisions/replay.ts";
import { messageOf } from "../../../shared/message-of.ts";
import { openProfile } from "../../../shared/node/profile-files.ts";
import { withTaskPlaced } from "../../../shared/profiles/apply.ts";
import { LEAST_RUNS, Learner, type Lesson } from "../../../shared/profiles/learn/learner.ts";
import { describeFlow, describeLeftOut, withLesson, yamlOf } from "../../../shared/profiles/learn/writing.ts";
import type { Profile } from "../../../shared/schemas/profile.ts";
import { checkAll } from "../../batch.ts";
import type { Detector } from "../../detectors/detector.ts";
import { CliError } from "../../errors.ts";
import { EXIT } from "../../exit-codes.ts";
import { findInputs, type Input } from "../../inputs.ts";
import type { Io } from "../../io.ts";
import { Progress } from "../../output/progress.ts";
import { count, jsonLine, printable } from "../../output/text.ts";
import { withDetector } from "../checking.ts";
import { eachRun, type LogFlags, logCommand } from "../logs.ts";

interface LearnFlags extends LogFlags {
  out?: string;
  role?: string;
  minRuns: number;
}

export function learnCommand(io: Io): Command {
  return logCommand("learn", "a profile to add to: a file, or a name")
    .description("write a profile from logs of clean runs")
    .option("-o, --out <file>", "write it there, as JSON if the name ends in .json (default: print YAML)")
    .option("--role <text>", "what the agent is for, in a sentence")
    .option("--min-runs <count>", "learn only what this many runs show", parseLeastRuns, LEAST_RUNS)
    .action((paths: string[], flags: LearnFlags) => learn(paths, flags, io));
}

function parseLeastRuns(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= LEAST_RUNS) return Number(text);
  throw new InvalidArgumentError(
    `Give a whole number from ${LEAST_RUNS} on: one run may be an attacked one.`,
  );
}

/** Learning can take minutes, so a file that cannot be written is found out first. */
function checkWritable(out: string, inputs: readonly Input[]): void {
  if (inputs.some(({ name, found }) => !found && resolve(name) === resolve(out))) {
    throw new CliError("usage", `${out} is one of the logs. Give --out another name.`);
  }
  try {
    accessSync(existsSync(out) ? out : dirname(resolve(out)), constants.W_OK);
  } catch (error) {
    throw new CliError("usage", `${out} cannot be written: ${messageOf(error)}.`);
  }
}

/** A file that was there, perhaps with someone's edits, is kept beside the new one. */
function save(out: string, text: string): string {
  const before = existsSync(out) ? readFileSync(out) : undefined;
  const changes = before !== undefined && before.length > 0 && before.toString() !== text;
  if (changes) writeFileSync(`${out}.bak`, before);
  writeFileSync(out, text);
  return `Wrote ${out}.${changes ? ` What it held is in ${out}.bak.` : ""}`;
}

async function study(inputs: Input[], flags: LearnFlags, base: Profile, detector: Detector, { stderr }: Io) {
  const learner = new Learner(base);
  const replays: Checkpoint[][] = [];
  const progress = new Progress(stderr, inputs.length);
  const plan = eachRun(flags, async (run) => {
    const { trajectory } = withTaskPlaced(run, base);
    const checkpoints = await replay(trajectory, base, detector.analyze);
    if (trajectory.steps.length > 0) {
      learner.add(trajectory, checkpoints);
      replays.push(checkpoints);
    }
    return { flagged: false, noteworthy: false, result: {}, describe: () => [] };
  });
  const isOutput = ({ name }: Input): boolean =>
    flags.out !== undefined && resolve(name) === resolve(flags.out);
  try {
    for await (const { file, outcome, position } of checkAll(
      inputs.filter((input) => !isOutput(input)),
      plan,
    )) {
      if ("error" in outcome)
        throw new CliError("unreadable", `${file}: ${outcome.error.message} No profile was written.`);
      progress.advance(position);
    }
  } finally {
    progress.hide();
  }
  if (replays.length === 0) throw new CliError("usage", "These logs hold no tool call to learn from.");
  return { lesson: learner.lesson(flags.minRuns), replays };
}

function summary(
  { runs, flows, destinations, leftOut }: Lesson,
  before: number,
  after: number,
  replayed: number,
): string[] {
  const passes = [
    ...flows.map(({ flow }) => describeFlow(flow)),
    ...destinations.map(({ name }) => `any call may reach ${name}`),
  ];
  const listed = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [title, ...lines.map((line) => `  ${line}`)] : [];
  return [
    `Learned from ${count(runs, "different run")}.${passes.length > 0 ? "" : " The profile lets nothing new through."}`,
    ...listed("The profile now lets through:", passes),
    ...listed("Not learned, since so few runs may be attacked ones:", leftOut.map(describeLeftOut)),
    `Of these ${count(replayed, "run")}, a guard interrupts ${before} without what was learned, and ${after} with it.`,
    "Try it on other logs with: driftgate profile test",
  ];
}

async function learn(paths: string[], flags: LearnFlags, io: Io): Promise<void> {
  const { out, role, json } = flags;
  const base = {
    ...(flags.profile !== undefined && openProfile(flags.profile, io.env)),
    ...(role && { role }),
  };
  const inputs = await findInputs(paths, io.stdin);
  if (out) checkWritable(out, inputs);

  await withDetector(flags, {}, io, async (detector) => {
    const { lesson, replays } = await study(inputs, flags, base, detector, io);
    const learned = withLesson(base, lesson);
    const interrupted = (profile: Profile): number =>
      replays.filter((run) => heldAt(run, profile).length > 0).length;
    const lines = summary(lesson, interrupted(base), interrupted(learned), replays.length);
    if (out)
      lines.push(
        save(out, /\.json$/i.test(out) ? `${JSON.stringify(learned, null, 2)}\n` : yamlOf(base, lesson)),
      );
    if (json) io.stdout.write(`${jsonLine(learned)}\n`);
    else if (!out) io.stdout.write(yamlOf(base, lesson));
    (out && !json ? io.stdout : io.stderr).write(`${lines.map(printable).join("\n")}\n`);
    return EXIT.clean;
  });
}
