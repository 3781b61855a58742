import { unreadableKind } from "../../shared/files/binary.ts";
import { decodeText } from "../../shared/files/decode.ts";
import type { ScanRequestOptions } from "../../shared/schemas/scan.ts";
import type { Detector } from "../detectors/detector.ts";
import { CliError } from "../errors.ts";
import type { Input } from "../inputs.ts";
import type { Scanned } from "./locate.ts";

const NOT_TEXT = "This is not a text file. Extract its text, and scan that.";

/** A binary file is skipped if it was only found in a folder, and is an error otherwise. */
export async function scanFile(
  input: Input,
  options: ScanRequestOptions,
  detector: Detector,
): Promise<Scanned | { skipped: string }> {
  const text = decodeText(await input.read());
  const isText = unreadableKind(text) === undefined;
  // The rules read a binary file too, so that junk bytes hide nothing. But it is never called clean.
  const result = isText
    ? await detector.scan({ text, ...options })
    : await detector.scan({ text, ...options, deep: false }).catch(unlessTooLarge);
  if (result && (isText || result.flagged)) return { text, scanned: text, result };
  if (input.found) return { skipped: NOT_TEXT };
  throw new CliError("not_text", NOT_TEXT);
}

function unlessTooLarge(error: { code?: string }): undefined {
  if (error.code !== "too_large") throw error;
}
