const FIRST_BUFFER_BYTES = 16 * 1024;

/**
 * Reads a stream to its end. Answers undefined, and leaves the rest unread, once it passes `limit`.
 * `makeRoom` is told the size so far, and may throw.
 */
export async function readAtMost(
  stream: ReadableStream<Uint8Array> | null,
  limit: number,
  makeRoom?: (size: number) => void,
): Promise<Uint8Array | undefined> {
  // One growing buffer: a list of the chunks would cost far more than `limit` if each were one byte.
  let buffer = new Uint8Array(FIRST_BUFFER_BYTES);
  let size = 0;
  for await (const chunk of stream?.values({ preventCancel: true }) ?? []) {
    const needed = size + chunk.byteLength;
    if (needed > limit) return undefined;
    makeRoom?.(needed);
    if (needed > buffer.length) {
      const larger = new Uint8Array(Math.min(needed * 2, limit));
      larger.set(buffer);
      buffer = larger;
    }
    buffer.set(chunk, size);
    size = needed;
  }
  return buffer.subarray(0, size);
}
