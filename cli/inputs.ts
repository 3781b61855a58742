import { readFile, stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { unpacked } from "../shared/node/gzip.ts";
import { isFolder, walk } from "../shared/node/walk.ts";
import { CliError } from "./errors.ts";
import type { Io } from "./io.ts";

export interface Input {
  name: string;
  /** It was found in a folder, and not named by the user. */
  found: boolean;
  /** Rejects when the input cannot be had, so that one bad path does not stop the rest. */
  read(): Promise<Uint8Array>;
}

const STDIN = "-";
const FOLDERS_LEFT_OUT = new Set([".git", "node_modules"]);
/** Below the longest string that V8 can hold. */
const LARGEST_INPUT_BYTES = 500 * 1024 * 1024;

/** Files, the files under folders in name order, and standard input for `-` or no path at all. */
export async function findInputs(paths: readonly string[], stdin: Io["stdin"]): Promise<Input[]> {
  if (paths.length === 0 && stdin.isTTY) {
    throw new CliError("usage", "Name a file or a folder, or pipe the input in. See --help.");
  }
  const distinct = [...new Set(paths.length > 0 ? paths : [STDIN])];
  return distinct.flatMap((path) => (path === STDIN ? [stdinInput(stdin)] : inputsNamed(path)));
}

function stdinInput(stdin: Io["stdin"]): Input {
  return { name: "stdin", found: false, read: async () => unpack(await buffer(stdin)) };
}

function inputsNamed(path: string): Input[] {
  if (!isFolder(path)) return [fileInput(path, false)];
  const inputs = Array.from(
    walk(path, (name) => FOLDERS_LEFT_OUT.has(name)),
    (entry) => (entry.error ? failedInput(entry.path, entry.error) : fileInput(entry.path, true)),
  );
  if (inputs.length > 0) return inputs;
  return [failedInput(path, new CliError("empty_folder", "This folder holds no file to check."))];
}

function fileInput(path: string, found: boolean): Input {
  async function read() {
    if ((await stat(path)).size > LARGEST_INPUT_BYTES) throw tooLarge();
    return unpack(await readFile(path));
  }
  return { name: path, found, read };
}

function failedInput(name: string, error: unknown): Input {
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
