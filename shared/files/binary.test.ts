import { brotliCompressSync, deflateRawSync, deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { binaryKind, unreadableKind } from "./binary.ts";
import { decodeText } from "./decode.ts";

const bytesOf = (text) => Buffer.from(text, "latin1");
const prose = (lines) =>
  Array.from(
    { length: lines },
    (_, at) => `Ferry ${at * 7919} leaves pier ${at % 13} at ${at} past ten.`,
  ).join("\n");

test.each([
  ["GIF89a\x01\0\x01\0\x80\0\0\xff", "a GIF image"],
  ["RIFF\x1a\n\0\0WEBPVP8L\x88", "a WebP image"],
  ["\xfd7zXZ\0\0\x04", "an xz file"],
  ["BZh91AY&SY\xc1\xc0", "a bzip2 file"],
  ["GIF89a is the later of two versions.", undefined],
  ["RIFF is a container, said the caf\xe9's owner.", undefined],
])("%j is %s", (opening, kind) => {
  expect(binaryKind(bytesOf(opening))).toBe(kind);
});

test.each([brotliCompressSync, deflateSync, deflateRawSync])(
  "%o has no signature, and is noticed",
  (compress) => {
    for (const lines of [5, 8, 30, 400]) {
      const bytes = compress(prose(lines));
      for (const text of [decodeText(bytes), bytes.toString("utf8"), bytes.toString("latin1")])
        expect(unreadableKind(text), `${lines} lines`).toMatch(/^binary/);
    }
  },
);

test.each([
  "",
  "%PDF-1.7 is how such a file opens.",
  "Þú ættir að fá þér súkkulaði í dag, sagði Björn við Ásu og Öldu.",
  "Voilà l'été où Noël mangea déjà des crêpes brûlées à Besançon.",
  `Contents ${"·".repeat(60)} 3${"\u00a0".repeat(60)}`,
  "\x1b[1mN\bNA\bAM\bME\bE\x1b[0m\x07",
  "One byte was lost: \ufffd. And one is zero: \0.",
  "渡轮十点出发。Паром отходит в десять.",
])("%j is text", (text) => {
  expect(unreadableKind(text)).toBeUndefined();
});
