import { readData } from "../../../shared/logs/content.ts";
import { asText } from "../../../shared/logs/json.ts";
import { stringsOf } from "../../../shared/scan/json.ts";
import type { Finding, Source } from "../../../shared/schemas/finding.ts";
import { mergeSpans, type Span, without } from "../../../shared/text/span.ts";
import type { Scene } from "./scene.ts";

/** At six bytes of JSON for a character, a batch still fits a deployment's request. */
const BATCH_CHARACTERS = 300_000;
const OVERLAP = 10_000;
const TEXT_MEDIA = /^(?:text\/|application\/(?:.+\+)?(?:json|xml|x?-?yaml))/i;

interface Piece {
  whole: string;
  start: number;
  text: string;
}

export interface Scanned {
  /** The strongest finding, if the value is flagged. */
  worst: Pick<Finding, "code" | "excerpt"> | undefined;
  /** What is left of each string that was cut. */
  rests: Map<string, string>;
}

function readableIn(value: unknown): { strings: Set<string>; unread: string[] } {
  const { text, unread } = readData([value]);
  const strings = new Set(stringsOf(JSON.parse(text)).map(({ text }) => text));
  // A client decodes a text file that comes in base64, and so do the rules.
  JSON.stringify(value, (_, member) => {
    if (TEXT_MEDIA.test(asText(member?.mimeType))) strings.add(asText(member.blob));
    return member;
  });
  strings.delete("");
  return { strings, unread: unread.map((what) => `It holds ${what}.`) };
}

function* batchesOf(strings: Iterable<string>): Generator<Piece[]> {
  let batch: Piece[] = [];
  let size = 0;
  for (const whole of strings) {
    for (let start = 0; start === 0 || start + OVERLAP < whole.length; start += BATCH_CHARACTERS - OVERLAP) {
      const text = whole.slice(start, start + BATCH_CHARACTERS);
      if (size + text.length > BATCH_CHARACTERS) {
        yield batch;
        [batch, size] = [[], 0];
      }
      batch.push({ whole, start, text });
      size += text.length + 1;
    }
  }
  if (batch.length > 0) yield batch;
}

/** Scans every string and key of a value of any size, and reports what could not be read. */
export async function scanValue(
  value: unknown,
  options: { source: Source; deep: boolean; sanitize?: boolean },
  subject: string,
  { checker, report }: Scene,
): Promise<Scanned> {
  const { strings, unread } = readableIn(value);
  const cuts = new Map<string, Span[]>();
  let worst: (Scanned["worst"] & { score: number }) | undefined;
  for (const batch of batchesOf(strings)) {
    const scan = await checker.scan({ text: batch.map(({ text }) => text), ...options });
    unread.push(...(scan.warnings ?? []).map(({ message }) => message));
    if (!scan.flagged) continue;
    worst ??= { code: "INJECTION", excerpt: "", score: 0 };
    for (const finding of scan.findings) if (finding.score > worst.score) worst = finding;
    // A deployment of the first release does not say what it cut.
    const removed = scan.removed?.length
      ? scan.removed
      : batch.map(({ text }, path) => ({ start: 0, end: text.length, path }));
    for (const { start, end, path } of removed) {
      const piece = batch[Number(path)] as Piece;
      const span = { start: piece.start + start, end: piece.start + end };
      if (!cuts.get(piece.whole)?.push(span)) cuts.set(piece.whole, [span]);
    }
  }
  if (unread.length > 0) report({ verdict: "unread", subject, message: [...new Set(unread)].join(" ") });
  return {
    worst: worst && { code: worst.code, excerpt: worst.excerpt },
    rests: new Map(Array.from(cuts, ([whole, spans]) => [whole, without(whole, mergeSpans(spans))])),
  };
}
