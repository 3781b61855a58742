import { type Command, Option } from "commander";
import { LOG_FORMATS, type LogFormat, type Run, readRuns } from "../../shared/logs/index.ts";
import type { Outcome, Plan } from "../batch.ts";
import { type CheckingFlags, checkingCommand } from "./checking.ts";

export interface LogFlags extends CheckingFlags {
  format?: LogFormat;
  profile?: string;
}

const LOG_NAME = /\.(json|jsonl|ndjson)(\.gz)?$/i;
const NOT_A_LOG = "Only .json, .jsonl and .ndjson files are taken from a folder. Name this one to read it.";

/** A command that reads agents' logs. */
export function logCommand(name: string, profileHelp = "describes the agent: a file, or a name"): Command {
  return checkingCommand(name)
    .addOption(new Option("--format <format>", "force a log format").choices(LOG_FORMATS))
    .option("--profile <profile>", profileHelp);
}

export function eachRun({ format }: LogFlags, check: (run: Run) => Promise<Outcome>): Plan {
  return async (input) => {
    if (input.found && !LOG_NAME.test(input.name)) return [async () => ({ skipped: NOT_A_LOG })];
    return readRuns(await input.read(), { format }).map((run) => () => check(run));
  };
}
