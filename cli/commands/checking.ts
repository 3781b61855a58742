import { Argument, Command, InvalidArgumentError, Option } from "commander";
import { type Mode, modeSchema } from "../../shared/schemas/verdict.ts";
import type { ScanSettings } from "../../shared/service/index.ts";
import type { Detector } from "../detectors/detector.ts";
import { localDetector } from "../detectors/local.ts";
import { remoteDetector } from "../detectors/remote.ts";
import type { Io } from "../io.ts";

/** The flags that `scan`, `audit` and `trajectory` share. */
export interface CheckingFlags {
  url?: string;
  apiKey?: string;
  timeout: number;
  mode?: Mode;
  json?: boolean;
  verbose?: boolean;
  color?: boolean;
}

const PATHS = new Argument("[paths...]", "files and folders; - or nothing reads standard input");
const DEFAULT_TIMEOUT_SECONDS = 120;
const LONGEST_TIMEOUT_SECONDS = 86_400;

export function checkingCommand(name: string, argument = PATHS): Command {
  return new Command(name)
    .addArgument(argument)
    .optionsGroup("Output:")
    .option("--json", "print one JSON object a line, for programs")
    .option("-v, --verbose", "show clean inputs, and every step and finding in full")
    .option("--color", "use colour even when not on a terminal")
    .option("--no-color", "use no colour")
    .addOption(new Option("--mode <mode>", "sets `action` in the JSON").choices(modeSchema.options))
    .optionsGroup("Deployment:")
    .option("--url <url>", "ask this deployment, not this machine (env: DRIFTGATE_URL)")
    .option("--api-key <key>", "its key (env: DRIFTGATE_API_KEY)")
    .option(
      "--timeout <seconds>",
      "the time allowed for each check",
      numberBetween(0.001, LONGEST_TIMEOUT_SECONDS),
      DEFAULT_TIMEOUT_SECONDS,
    )
    .optionsGroup("Options:");
}

export function numberBetween(least: number, most: number): (text: string) => number {
  return (text) => {
    const number = Number(text);
    if (text.trim() !== "" && number >= least && number <= most) return number;
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
  };
}

export function deploymentUrl(flags: CheckingFlags, { env }: Io): string | undefined {
  return (flags.url ?? env.DRIFTGATE_URL) || undefined;
}

export async function withDetector(
  flags: CheckingFlags,
  settings: ScanSettings,
  io: Io,
  use: (detector: Detector) => Promise<number>,
): Promise<void> {
  const url = deploymentUrl(flags, io);
  const timeoutMs = flags.timeout * 1000;
  const detector = url
    ? remoteDetector({ url, apiKey: flags.apiKey ?? io.env.DRIFTGATE_API_KEY, timeoutMs })
    : localDetector(settings, timeoutMs, io);
  try {
    io.setExitCode(await use(detector));
  } finally {
    await detector.close();
  }
}
