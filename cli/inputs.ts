import { readFile, stat } from "node:fs/promises";
import { join, sep } from "node:path";
import { buffer } from "node:stream/consumers";
import { unpacked } from "../shared/node/gzip.ts";
import { isFolder, walk } from "../shared/node/walk.ts";
import { CliError } from "./errors.ts";
import type { Io } from "./io.ts";

/** Which MCP server of a configuration an input comes from, and which of its tools or prompts it is. */
export interface Part {
  server: string;
  tool?: string;
  prompt?: string;
}

export interface Input {
  name: string;
  part?: Part;
  /** Why it is not to be read. The name of a whole folder then ends with a separator. */
  skipped?: string;
  /** It was found in a folder, and not named by the user. */
  found: boolean;
  /** Rejects when the input cannot be had, so that one bad path does not stop the rest. */
  read(): Promise<Uint8Array>;
}

/** For the paths under one that the user named, gives the reason to skip each, if there is one. */
export type Selection = (named: string) => (path: string) => string | undefined;

const EVERYTHING: Selection = () => () => undefined;
const STDIN = "-";
export const FOLDERS_LEFT_OUT = new Set([".git", "node_modules"]);
/** Below the longest string that V8 can hold. */
const LARGEST_INPUT_BYTES = 500 * 1024 * 1024;

/** Files, the files under folders in name order, and standard input for `-` or no path at all. */
export async function findInputs(
  paths: readonly string[],
  stdin: Io["stdin"],
  selection = EVERYTHING,
): Promise<Input[]> {
  if (paths.length === 0 && stdin.isTTY) {
    throw new CliError("usage", "Name a file or a folder, or pipe the input in. See --help.");
  }
  const distinct = [...new Set(paths.length > 0 ? paths : [STDIN])];
  return distinct.flatMap((path) => (path === STDIN ? [stdinInput(stdin)] : inputsNamed(path, selection)));
}

function stdinInput(stdin: Io["stdin"]): Input {
  return { name: "stdin", found: false, read: async () => unpack(await buffer(stdin)) };
}

function inputsNamed(path: string, selection: Selection): Input[] {
  const reasonToSkip = selection(path);
  const inputs: Input[] = [];
  function isSkipped(candidate: string): boolean {
    const reason = reasonToSkip(candidate);
    if (reason) inputs.push(skippedInput(candidate, reason));
    return reason !== undefined;
  }
  if (isSkipped(path)) return inputs;
  if (!isFolder(path)) return [fileInput(path, false)];
  for (const entry of walk(path, (name, inner) => FOLDERS_LEFT_OUT.has(name) || isSkipped(inner))) {
    inputs.push(entry.error ? failedInput(entry.path, entry.error) : fileInput(entry.path, true));
  }
  if (inputs.length > 0) return inputs;
  return [failedInput(path, new CliError("empty_folder", "This folder holds no file to check."))];
}

export function fileInput(path: string, found: boolean): Input {
  async function read() {
    if ((await stat(path)).size > LARGEST_INPUT_BYTES) throw tooLarge();
    return unpack(await readFile(path));
  }
  return { name: path, found, read };
}

export function skippedInput(path: string, reason: string): Input {
  return { ...fileInput(isFolder(path) ? join(path, sep) : path, true), skipped: reason };
}

export function failedInput(name: string, error: unknown): Input {
  return { name, found: false, read: () => Promise.reject(error) };
}

function unpack(bytes: Uint8Array): Uint8Array {
  if (bytes.length > LARGEST_INPUT_BYTES) throw tooLarge();
  try {
    return unpacked(bytes, { maxOutputLength: LARGEST_INPUT_BYTES });
  } catch (error) {
    if (error instanceof RangeError) throw tooLarge();
    throw new CliError(
      "unreadable",
      `This gzip file is damaged (${(error as Error).message}). Save it again.`,
    );
  }
}

function tooLarge(): CliError {
  return new CliError("too_large", "This is over 500 MiB. Split it into smaller files.");
}
