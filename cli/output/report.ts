import { sep } from "node:path";
import { checkAll, type Entry, type Plan } from "../batch.ts";
import { EXIT } from "../exit-codes.ts";
import type { Input } from "../inputs.ts";
import type { Io } from "../io.ts";
import { Progress } from "./progress.ts";
import type { Style } from "./style.ts";
import { count, jsonLine, labelsOf, printable } from "./text.ts";

export interface ReportOptions<Result = object> {
  io: Io;
  style: Style;
  json: boolean;
  /** What is checked, and what a bad one is called: a "run" is "compromised". */
  words: { item: string; flagged: string; passed: string };
  /** Finding nothing to check is no failure. */
  mayBeEmpty?: boolean;
  onEntry?(entry: Entry<Result>): void;
}

type Tally = Record<"flagged" | "passed" | "partial" | "failed" | "skipped" | "skippedFolders", number>;

/** Checks the inputs, prints each outcome as it comes and a summary of many, and gives the exit code. */
export async function report<In extends Input, Result extends object>(
  inputs: readonly In[],
  plan: Plan<In, Result>,
  options: ReportOptions<Result>,
): Promise<number> {
  const { io, json } = options;
  const tally: Tally = { flagged: 0, passed: 0, partial: 0, failed: 0, skipped: 0, skippedFolders: 0 };
  const progress = new Progress(io.stderr, inputs.length);
  let isOneOfMany = inputs.length > 1;
  let position = 0;
  for await (const entry of checkAll(inputs, plan)) {
    isOneOfMany ||= entry.run !== undefined;
    position = entry.position;
    tally[kindOf(entry)]++;
    options.onEntry?.(entry);
    const lines = json ? [jsonLine(recordOf(entry))] : linesOf(entry, isOneOfMany, options.style);
    if (lines.length > 0) {
      progress.hide();
      const stream = json || "result" in entry.outcome ? io.stdout : io.stderr;
      stream.write(`${lines.join("\n")}\n`);
    }
    progress.advance(position);
  }
  progress.hide();

  const unfinished = inputs.length - Math.floor(position);
  const nothingRead =
    !options.mayBeEmpty && tally.flagged + tally.passed + tally.partial + tally.failed === 0;
  if (isOneOfMany) (json ? io.stderr : io.stdout).write(`${summary(tally, unfinished, options)}\n`);
  if (nothingRead) io.stderr.write("error: Every file was skipped, so nothing was checked.\n");
  if (tally.failed > 0 || nothingRead) return EXIT.failed;
  return tally.flagged > 0 ? EXIT.flagged : EXIT.clean;
}

function kindOf({ file, outcome }: Entry): keyof Tally {
  if ("error" in outcome) return "failed";
  if ("skipped" in outcome) return file.endsWith(sep) ? "skippedFolders" : "skipped";
  if (outcome.flagged) return "flagged";
  return outcome.partial ? "partial" : "passed";
}

function recordOf({ file, part, run, outcome }: Entry): object {
  return { file, ...part, run, ...("result" in outcome ? outcome.result : outcome) };
}

function linesOf({ file, part, run, outcome }: Entry, isOneOfMany: boolean, style: Style): string[] {
  const title = printable([file, ...labelsOf({ ...part, run })].join(", "));
  if ("error" in outcome) return [`error: ${title}: ${printable(outcome.error.message)}`];
  const showsAll = style.verbose || !isOneOfMany;
  if ("skipped" in outcome) return showsAll ? [`skipped: ${title}: ${outcome.skipped}`] : [];
  if (!(showsAll || outcome.flagged || outcome.noteworthy)) return [];
  return [...outcome.describe(title), ...(isOneOfMany ? [""] : [])];
}

function summary(
  tally: Tally,
  unfinished: number,
  { words, style, json }: Omit<ReportOptions, "onEntry">,
): string {
  const { flagged, passed, partial, failed, skipped, skippedFolders } = tally;
  const alarm = flagged > 0 && !json ? style.red : String;
  const checked = count(flagged + passed + partial, words.item);
  const notRead = [
    skipped > 0 && count(skipped, "file"),
    skippedFolders > 0 && count(skippedFolders, "folder"),
  ]
    .filter(Boolean)
    .join(" and ");
  return [
    `Checked ${checked}: ${alarm(`${flagged} ${words.flagged}`)}, ${passed} ${words.passed}${partial > 0 ? `, ${partial} with warnings` : ""}.`,
    failed > 0 && `${failed} failed.`,
    notRead && `Skipped ${notRead}${json || style.verbose ? "" : " (see --verbose)"}.`,
    unfinished > 0 && `Stopped there, with ${count(unfinished, "file")} left.`,
  ]
    .filter(Boolean)
    .join(" ");
}
