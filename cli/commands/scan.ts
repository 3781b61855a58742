import { type Command, Option } from "commander";
import { type Source, sourceSchema } from "../../shared/schemas/finding.ts";
import type { Detector } from "../detectors/detector.ts";
import { CliError } from "../errors.ts";
import { EXIT } from "../exit-codes.ts";
import { scanFile } from "../findings/scan-file.ts";
import { findInputs, type Input } from "../inputs.ts";
import type { Io } from "../io.ts";
import { styleFor, warningLine } from "../output/style.ts";
import { printableLines } from "../output/text.ts";
import { projectOf } from "../paths.ts";
import { selectionOf } from "../selection.ts";
import { checkingCommand, withDetector } from "./checking.ts";
import { reportScans, type ScanningFlags, scanningOf, withScanningOptions } from "./scanning.ts";

interface ScanFlags extends ScanningFlags {
  text?: string;
  source?: Source;
  deep?: boolean;
  sanitize?: boolean;
}

const EMPTY = { code: "empty", message: "The input is empty, so there was nothing to scan." };

export function scanCommand(io: Io): Command {
  const command = checkingCommand("scan")
    .description("look for prompt injection in text")
    .option("-t, --text <text>", "scan this text")
    .addOption(
      new Option("--source <source>", "where it came from (default: retrieved)").choices(
        sourceSchema.options,
      ),
    )
    .option("--deep", "also ask the model, which finds paraphrases")
    .addOption(
      new Option("--sanitize", "print the text with the injected parts cut out").conflicts([
        "sarif",
        "baseline",
      ]),
    );
  return withScanningOptions(command).action((paths: string[], flags: ScanFlags) => scan(paths, flags, io));
}

async function scan(paths: string[], flags: ScanFlags, io: Io): Promise<void> {
  const { text } = flags;
  if (
    flags.updateBaseline &&
    flags.baseline &&
    (text !== undefined || paths.length === 0 || paths.includes("-"))
  )
    throw new CliError("usage", "A baseline holds the findings only of files. Name a file or a folder.");
  const scanning = scanningOf(flags, io);
  const inputs =
    text === undefined || paths.length > 0 ? await findInputs(paths, io.stdin, selectionOf(flags)) : [];
  if (text !== undefined) inputs.unshift({ name: "text", found: false, read: async () => Buffer.from(text) });

  await withDetector(flags, scanning.settings, io, (detector) => {
    if (flags.sanitize && !flags.json) return printSanitized(inputs, flags, detector, io);
    const scanOne = (input: Input) => scanInput(input, flags, detector);
    return reportScans(inputs, scanOne, scanning, { project: projectOf("."), item: "file" });
  });
}

async function scanInput(input: Input, { source, mode, deep, sanitize }: ScanFlags, detector: Detector) {
  const scan = await scanFile(input, { source, mode, deep, sanitize }, detector);
  // A download that failed earlier in a pipe arrives as nothing at all.
  if ("result" in scan && scan.text === "" && !input.found) scan.result.warnings = [EMPTY];
  return scan;
}

async function printSanitized(
  [input, ...others]: Input[],
  flags: ScanFlags,
  detector: Detector,
  io: Io,
): Promise<number> {
  if (!input || input.found || others.length > 0) {
    throw new CliError("usage", "--sanitize prints one text. Name one file, or add --json.");
  }
  const scan = await scanInput(input, flags, detector);
  const result = "result" in scan ? scan.result : undefined;
  if (typeof result?.sanitized !== "string")
    throw new CliError("invalid_response", "No sanitized text came back.");
  io.stdout.write(io.stdout.isTTY ? printableLines(result.sanitized) : result.sanitized);
  for (const warning of result.warnings ?? [])
    io.stderr.write(`${warningLine(warning, styleFor(io, flags))}\n`);
  return result.flagged ? EXIT.flagged : EXIT.clean;
}
