import { type Command, InvalidArgumentError, Option } from "commander";
import { unreadableKind } from "../../shared/files/binary.ts";
import { decodeText } from "../../shared/files/decode.ts";
import { openProfile } from "../../shared/node/profile-files.ts";
import { listRules } from "../../shared/scan/index.ts";
import { type Source, sourceSchema } from "../../shared/schemas/finding.ts";
import type { ScanResult } from "../../shared/schemas/scan.ts";
import type { Outcome } from "../batch.ts";
import type { Detector } from "../detectors/detector.ts";
import { CliError } from "../errors.ts";
import { EXIT } from "../exit-codes.ts";
import { findInputs, type Input } from "../inputs.ts";
import type { Io } from "../io.ts";
import { describeScan } from "../output/findings.ts";
import { report } from "../output/report.ts";
import { type Style, styleFor, warningLine } from "../output/style.ts";
import { printableLines } from "../output/text.ts";
import {
  type CheckingFlags,
  checkingCommand,
  deploymentUrl,
  numberBetween,
  withDetector,
} from "./checking.ts";

interface ScanFlags extends CheckingFlags {
  text?: string;
  source?: Source;
  deep?: boolean;
  sanitize?: boolean;
  threshold?: number;
  disableRule?: string[];
  allowPhrase?: string[];
  profile?: string;
}

const WORDS = { item: "file", flagged: "flagged", passed: "clean" };
const NOT_TEXT = "This is not a text file. Extract its text, and scan that.";
const EMPTY = { code: "empty", message: "The input is empty, so there was nothing to scan." };

export function scanCommand(io: Io): Command {
  return checkingCommand("scan")
    .description("look for prompt injection in text")
    .option("-t, --text <text>", "scan this text")
    .addOption(
      new Option("--source <source>", "where it came from (default: retrieved)").choices(
        sourceSchema.options,
      ),
    )
    .option("--deep", "also ask the model, which finds paraphrases")
    .option("--sanitize", "print the text with the injected parts cut out")
    .optionsGroup("Rules, on this machine:")
    .option("--threshold <score>", "flag from this score on (default: 0.5)", numberBetween(0.01, 1))
    .option("--disable-rule <id>", "switch a rule off; may be repeated", collectRule)
    .option("--allow-phrase <phrase>", "let this wording pass; may be repeated", collect)
    .option("--profile <profile>", "add the rules of this profile: a file, or a name")
    .action((paths: string[], flags: ScanFlags) => scan(paths, flags, io));
}

async function scan(paths: string[], flags: ScanFlags, io: Io): Promise<void> {
  const { threshold, disableRule: disabledRules, allowPhrase: allowedPhrases, text, json = false } = flags;
  if (
    deploymentUrl(flags, io) &&
    (threshold ?? disabledRules ?? allowedPhrases ?? flags.profile) !== undefined
  ) {
    const message =
      "A deployment has its own threshold, rules and phrases. Set them there, or scan on this machine.";
    throw new CliError("usage", message);
  }
  const { rules } = openProfile(flags.profile, io.env);
  const inputs = text === undefined || paths.length > 0 ? await findInputs(paths, io.stdin) : [];
  if (text !== undefined) inputs.unshift({ name: "text", found: false, read: async () => Buffer.from(text) });
  const style = styleFor(io, flags);

  await withDetector(flags, { threshold, disabledRules, allowedPhrases, rules }, io, (detector) => {
    const check = (input: Input) => scanInput(input, flags, detector, style);
    if (flags.sanitize && !json) return printSanitized(inputs, check, io, style);
    return report(inputs, async (input) => [() => check(input)], { io, style, json, words: WORDS });
  });
}

async function scanInput(input: Input, flags: ScanFlags, detector: Detector, style: Style) {
  const text = decodeText(await input.read());
  const { source, mode, deep, sanitize } = flags;
  const request = { text, source, mode, deep, sanitize };
  const isText = unreadableKind(text) === undefined;
  // The rules read a binary file too, so that junk bytes hide nothing. But it is never called clean.
  const result = isText
    ? await detector.scan(request)
    : await detector.scan({ ...request, deep: false }).catch(unlessTooLarge);
  if (!result || !(isText || result.flagged)) {
    if (input.found) return { skipped: NOT_TEXT };
    throw new CliError("not_text", NOT_TEXT);
  }
  // A download that failed earlier in a pipe arrives as nothing at all.
  if (text === "" && !input.found) result.warnings = [EMPTY];
  return {
    flagged: result.flagged,
    noteworthy: Boolean(result.warnings?.length),
    result,
    describe: (title) => describeScan(title, text, result, style),
  } satisfies Outcome;
}

async function printSanitized(
  [input, ...others]: Input[],
  check: (input: Input) => Promise<{ result?: ScanResult }>,
  { stdout, stderr }: Io,
  style: Style,
): Promise<number> {
  if (!input || input.found || others.length > 0) {
    throw new CliError("usage", "--sanitize prints one text. Name one file, or add --json.");
  }
  const { result } = await check(input);
  if (typeof result?.sanitized !== "string")
    throw new CliError("invalid_response", "No sanitized text came back.");
  stdout.write(stdout.isTTY ? printableLines(result.sanitized) : result.sanitized);
  for (const warning of result.warnings ?? []) stderr.write(`${warningLine(warning, style)}\n`);
  return result.flagged ? EXIT.flagged : EXIT.clean;
}

function unlessTooLarge(error: { code?: string }): undefined {
  if (error.code !== "too_large") throw error;
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function collectRule(id: string, earlier?: string[]): string[] {
  const ids = listRules().map((rule) => rule.id);
  if (!ids.includes(id)) throw new InvalidArgumentError(`The rules are ${ids.join(", ")}.`);
  return collect(id, earlier);
}
