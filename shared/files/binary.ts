import { isUtf8 } from "./decode.ts";

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: binary files are made of them
/** Files whose text, if they have any, is packed out of sight, by the bytes that they open with. */
const SIGNATURES = {
  "a gzip file": /^\x1f\x8b/,
  "a Zstandard file": /^\x28\xb5\x2f\xfd/,
  "an xz file": /^\xfd7zXZ\0/,
  "a bzip2 file": /^BZh[1-9]1AY&SY/,
  "a 7-Zip or RAR archive": /^(?:7z\xbc\xaf|Rar!\x1a\x07)/,
  "a ZIP archive or an Office document": /^(?:PK\x03\x04|\xd0\xcf\x11\xe0)/,
  "a PDF": /^%PDF-/,
  "a PNG image": /^\x89PNG/,
  "a JPEG image": /^\xff\xd8\xff/,
  "a GIF image": /^GIF8[79]a/,
  "a WebP image": /^RIFF.{4}WEBP/s,
  "a TIFF image": /^(?:II\*\0|MM\0\*)/,
  "a sound, video or image file": /^(?:RIFF.{4}(?:WAVE|AVI )|\0.{3}ftyp|OggS\0|fLaC|ID3[\x02-\x04])/s,
};
/** What compressed bytes turn into when they are decoded as UTF-8 or as Windows-1252. */
const NOISE =
  /[\0-\x06\x0e-\x1a\x1c-\x1f\x7f-\xff\u0152-\u0153\u0160-\u0161\u0192\u02c6\u02dc\u2020-\u2021\u2030\ufffd]/g;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: as above
const PDF_HEADER = /^\s{0,16}%PDF-\d\.\d[ \t]{0,16}[\r\n%]/;
const HEAD = 8192;

/** What kind of binary file this certainly is, if any. Valid UTF-8 is text, however it opens. */
export function binaryKind(bytes: Uint8Array): string | undefined {
  const opening = String.fromCharCode(...bytes.subarray(0, 12));
  const kind = Object.entries(SIGNATURES).find(([, signature]) => signature.test(opening))?.[0];
  return kind && !isUtf8(bytes) ? kind : undefined;
}

/**
 * What a decoded text seems to be, if not text. It finds what `binaryKind` cannot: a PDF in ASCII, a format with
 * no signature such as Brotli, and a file that the caller decoded. Such a text is worth reading, but is not clean.
 */
export function unreadableKind(text: string): string | undefined {
  const head = text.slice(0, HEAD);
  if (PDF_HEADER.test(head)) return "a PDF";
  const noise = head.match(NOISE);
  if (!noise) return undefined;
  const count = (character: string) => noise.filter((found) => found === character).length;
  const isPadded = count("\0") > Math.max(1, head.length / 1000);
  const isBroken = count("\ufffd") > Math.max(3, head.length / 5);
  // A rule of dots is made of few such characters, and prose with accents holds no controls.
  const hasControls = noise.some((found) => found < " ");
  const isRandom =
    noise.length > head.length / (hasControls ? 6 : 3) && new Set(noise).size >= (hasControls ? 6 : 12);
  return isPadded || isBroken || isRandom ? "binary data, or text in an unknown encoding" : undefined;
}
