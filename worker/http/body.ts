import { binaryKind } from "../../shared/files/binary.ts";
import { decodeText } from "../../shared/files/decode.ts";
import { exceedsJsonDepth } from "../../shared/json/depth.ts";
import { ApiError } from "../../shared/schemas/errors.ts";
import { LIMITS } from "../../shared/schemas/limits.ts";
import { holdArriving, holdBody } from "../memory/budget.ts";
import { readAtMost } from "./streams.ts";

/** Counts what arrives, since a chunked body declares no length, and takes its share of the memory. */
export async function readBody(request: Request, limit: number): Promise<Uint8Array> {
  // Compressed bytes would be scanned as noise, and found clean.
  if ((request.headers.get("content-encoding")?.toLowerCase() || "identity") !== "identity") {
    throw new ApiError("invalid_request", "The body has a Content-Encoding. Send it uncompressed.");
  }
  if (/^multipart\//i.test(request.headers.get("content-type") ?? "")) {
    throw new ApiError(
      "invalid_request",
      "The body is a multipart form, as curl -F sends. Send the file itself as the body: curl --data-binary @FILE.",
    );
  }
  const declaredTooLarge = Number(request.headers.get("content-length")) > limit;
  const makeRoom = (size: number) => holdArriving(request, size);
  const bytes = declaredTooLarge ? undefined : await readAtMost(request.body, limit, makeRoom).catch(cutOff);
  if (!bytes) {
    throw new ApiError(
      "too_large",
      `The body is over the limit of ${limit / 2 ** 20} MiB. Send it in parts.`,
    );
  }
  const kind = binaryKind(bytes);
  if (kind) throw new ApiError("invalid_request", `The body is ${kind}. Extract its text, and send that.`);
  holdBody(request, bytes);
  return bytes;
}

function cutOff(error: unknown): never {
  if (error instanceof ApiError) throw error;
  throw new ApiError("invalid_request", "The body was cut off on its way here. Send it again.");
}

/** `cure` tells the caller what this route accepts. */
export function parseJson(bytes: Uint8Array, cure: string): unknown {
  const text = decodeText(bytes);
  if (exceedsJsonDepth(text)) {
    throw new ApiError("too_deep", `The JSON nests more than ${LIMITS.jsonDepth} levels deep. Flatten it.`);
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = text.trim() === "" ? "is empty" : `is not valid JSON: ${(error as SyntaxError).message}`;
    throw new ApiError("invalid_json", `The body ${cause}. ${cure}`);
  }
}

/**
 * Decodes a `text/*` body. Valid UTF-8 is never second-guessed, or a text could open with bytes
 * that make it read as UTF-16. Its byte-order mark stays, so offsets index what was sent.
 */
export function decodePlainText(bytes: Uint8Array, contentType: string): string {
  const charset = /;\s*charset="?([^";\s]+)/i.exec(contentType)?.[1];
  const decoder = decoderFor(charset ?? "utf-8");
  try {
    return decoder.decode(bytes);
  } catch {
    if (decoder.encoding === "utf-8") return decodeText(bytes);
    throw new ApiError("invalid_request", `The body is not valid ${decoder.encoding}. Send it as UTF-8.`);
  }
}

function decoderFor(charset: string): TextDecoder {
  try {
    return new TextDecoder(charset, { fatal: true, ignoreBOM: /^utf-?8$/i.test(charset) });
  } catch {
    throw new ApiError("invalid_request", "The Content-Type names an unknown charset. Send UTF-8.");
  }
}
