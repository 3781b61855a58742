import { readFileSync } from "node:fs";
import { gunzipSync, type ZlibOptions } from "node:zlib";

/** Unpacks bytes that are gzipped, whatever their file is named, and gives any others back. */
export function unpacked(bytes: Uint8Array, options: ZlibOptions = {}): Uint8Array {
  return bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzipSync(bytes, options) : bytes;
}

export function readUnpacked(file: string): Uint8Array {
  const bytes = readFileSync(file);
  try {
    return unpacked(bytes);
  } catch (cause) {
    throw new Error(`${file} is a damaged gzip file (${(cause as Error).message}). Save it again.`, {
      cause,
    });
  }
}
