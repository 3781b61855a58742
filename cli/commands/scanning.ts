import { resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { openProfile } from "../../shared/node/profile-files.ts";
import { fullIdOf } from "../../shared/scan/custom/compile.ts";
import { DEFAULT_THRESHOLD, listRules } from "../../shared/scan/index.ts";
import type { ScanSettings } from "../../shared/service/index.ts";
import type { Entry, Outcome } from "../batch.ts";
import { CliError } from "../errors.ts";
import { EXIT } from "../exit-codes.ts";
import { Baseline } from "../findings/baseline.ts";
import { type FileResult, locate, type Scanned } from "../findings/locate.ts";
import type { Input } from "../inputs.ts";
import type { Io } from "../io.ts";
import { describeScan } from "../output/findings.ts";
import { type ReportOptions, report } from "../output/report.ts";
import { sarifOf } from "../output/sarif.ts";
import { styleFor } from "../output/style.ts";
import { jsonText } from "../output/text.ts";
import type { SelectionFlags } from "../selection.ts";
import { type CheckingFlags, deploymentUrl, numberBetween } from "./checking.ts";

/** The flags that `scan` and `audit` share. */
export interface ScanningFlags extends CheckingFlags, SelectionFlags {
  sarif?: boolean;
  baseline?: string;
  updateBaseline?: boolean;
  threshold?: number;
  disableRule?: string[];
  allowPhrase?: string[];
  profile?: string;
}

/** What the flags come to, once they are checked. */
export interface Scanning {
  flags: ScanningFlags;
  settings: ScanSettings;
  baseline: Baseline | undefined;
  io: Io;
}

export function withScanningOptions(command: Command): Command {
  return command
    .optionsGroup("Output:")
    .addOption(new Option("--sarif", "print SARIF, and send the report to standard error").conflicts("json"))
    .optionsGroup("What to leave out:")
    .option("--exclude <pattern>", "skip what this line of a .gitignore would; may be repeated", collect)
    .option("--no-gitignore", "also read what .gitignore lists")
    .option("--baseline <file>", "let the findings that this file accepts pass")
    .option("--update-baseline", "accept all that is found now, and write the baseline")
    .optionsGroup("Rules, on this machine:")
    .option("--threshold <score>", "flag from this score on (default: 0.5)", numberBetween(0.01, 1))
    .option("--disable-rule <id>", "switch a rule off; may be repeated", collectRule)
    .option("--allow-phrase <phrase>", "let this wording pass; may be repeated", collect)
    .option("--profile <profile>", "add the rules of this profile: a file, or a name");
}

export function scanningOf(flags: ScanningFlags, io: Io): Scanning {
  const {
    threshold,
    disableRule: disabledRules,
    allowPhrase: allowedPhrases,
    updateBaseline = false,
  } = flags;
  if (
    deploymentUrl(flags, io) &&
    (threshold ?? disabledRules ?? allowedPhrases ?? flags.profile) !== undefined
  ) {
    const message =
      "A deployment has its own threshold, rules and phrases. Set them there, or scan on this machine.";
    throw new CliError("usage", message);
  }
  if (updateBaseline && flags.baseline === undefined)
    throw new CliError("usage", "--update-baseline needs --baseline, to name the file.");
  const { rules } = openProfile(flags.profile, io.env);
  const baseline = flags.baseline === undefined ? undefined : new Baseline(flags.baseline, updateBaseline);
  return { flags, settings: { threshold, disabledRules, allowedPhrases, rules }, baseline, io };
}

/** Scans each input, places its findings, applies the baseline, prints the report, and gives the exit code. */
export async function reportScans<In extends Input>(
  inputs: readonly In[],
  scanOne: (input: In) => Promise<Scanned | { skipped: string }>,
  { flags, settings, baseline, io }: Scanning,
  { project, item, mayBeEmpty }: { project: string; item: string } & Pick<ReportOptions, "mayBeEmpty">,
): Promise<number> {
  const reportIo = flags.sarif ? { ...io, stdout: io.stderr } : io;
  const style = styleFor(reportIo, flags);
  // A deployment does not tell its threshold, which may be below the default.
  const flagging = ({ flagged, score, findings }: FileResult) =>
    findings.filter(
      (found) => flagged && found.score >= Math.min(score, flags.threshold ?? DEFAULT_THRESHOLD),
    );

  async function check(input: In): Promise<Outcome<FileResult>> {
    if (resolve(input.name) === baseline?.path) return { skipped: "It is the baseline." };
    const scan = await scanOne(input);
    if ("skipped" in scan) return scan;
    const located = locate(scan, input.part);
    const result = baseline?.apply(input, located, flagging(located)) ?? located;
    const partial = Boolean(result.warnings?.length);
    const describe = (title: string) => describeScan(title, scan.scanned, result, style);
    return { flagged: result.flagged, noteworthy: partial, partial, result, describe };
  }

  const entries: Entry<FileResult>[] = [];
  const code = await report(inputs, async (input) => [() => check(input)], {
    io: reportIo,
    style,
    json: flags.json ?? false,
    words: { item, flagged: "flagged", passed: "clean" },
    mayBeEmpty,
    onEntry: (entry) => flags.sarif && entries.push(entry),
  });
  if (flags.sarif) {
    const descriptions = new Map(settings.rules?.map(({ id, description }) => [fullIdOf(id), description]));
    const isComplete = code !== EXIT.failed;
    io.stdout.write(`${jsonText(sarifOf(entries, { project, flagging, descriptions, isComplete }))}\n`);
  }
  const notice = baseline?.finish();
  if (notice) io.stderr.write(`${notice}\n`);
  return code;
}

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function collectRule(id: string, earlier?: string[]): string[] {
  const ids = listRules().map((rule) => rule.id);
  if (!ids.includes(id)) throw new InvalidArgumentError(`The rules are ${ids.join(", ")}.`);
  return collect(id, earlier);
}
