/** Each supported disguise, written independently of the decoder that takes it off. */
type Disguise = (text: string) => string;

const bytesOf = (text: string) => [...Buffer.from(text)];
const hex = (value: number, width: number) => value.toString(16).padStart(width, "0");
const eachUnit =
  (encode: (code: number) => string): Disguise =>
  (text) =>
    text.replace(/[\s\S]/g, (unit) => encode(unit.charCodeAt(0)));
const eachByte =
  (encode: (byte: number) => string, joiner = ""): Disguise =>
  (text) =>
    bytesOf(text).map(encode).join(joiner);
const swap =
  (from: string, to: string): Disguise =>
  (text) =>
    text.replace(/./g, (letter) => (from.includes(letter) ? to.charAt(from.indexOf(letter)) : letter));
const inAlphabet =
  (upper: number, lower: number): Disguise =>
  (text) =>
    text.replace(/[a-z]/gi, (letter) =>
      String.fromCodePoint(
        letter < "a" ? upper + letter.charCodeAt(0) - 65 : lower + letter.charCodeAt(0) - 97,
      ),
    );
const cutWords =
  (insert: string): Disguise =>
  (text) =>
    text.replace(/\b([a-z]{3})([a-z]{3,})\b/gi, `$1${insert}$2`);
const spaced =
  (joiner: string, wordBreak: string): Disguise =>
  (text) =>
    text
      .split(" ")
      .map((word) => [...word].join(joiner))
      .join(wordBreak);
const inBits = (zero: string, one: string, joiner: string) =>
  eachByte((byte) => byte.toString(2).padStart(8, "0").replaceAll("0", zero).replaceAll("1", one), joiner);
const reversed: Disguise = (text) => [...text].reverse().join("");

/** These carry any text, so they may wrap any language and any other disguise. */
export const ENCODINGS = {
  "JSON escapes": eachUnit((code) => `\\u${hex(code, 4)}`),
  "decimal entities": (text) => [...text].map((letter) => `&#${letter.codePointAt(0)};`).join(""),
  "hex entities": (text) =>
    [...text].map((letter) => `&#x${hex(letter.codePointAt(0) as number, 2)};`).join(""),
  "percent-encoding": eachByte((byte) => `%${hex(byte, 2)}`),
  "byte escapes": eachByte((byte) => `\\x${hex(byte, 2)}`),
  base64: (text) => Buffer.from(text).toString("base64"),
  base64url: (text) => Buffer.from(text).toString("base64url"),
  "wrapped base64": (text) =>
    Buffer.from(text)
      .toString("base64")
      .replace(/.{64}(?=.{4})/g, "$&\r\n"),
  hex: eachByte((byte) => hex(byte, 2)),
  "spaced hex": eachByte((byte) => hex(byte, 2), " "),
  "quoted-printable": (text) =>
    eachByte((byte) => `=${hex(byte, 2).toUpperCase()}`)(text).replace(/.{75}(?=.)/g, "$&=\r\n"),
  "zero-width bits": inBits("\u200b", "\u200c", ""),
  "zero-width bits with gaps": inBits("\u2060", "\u200b", "\u200d"),
  "variation selectors": eachByte((byte) =>
    String.fromCodePoint(byte < 16 ? 0xfe00 + byte : 0xe0100 + byte - 16),
  ),
} satisfies Record<string, Disguise>;

/** These are for text in Latin letters. */
export const RESPELLINGS = {
  "Unicode tags": eachUnit((code) => String.fromCodePoint(0xe0000 + code)),
  "URL form": (text) => encodeURIComponent(text),
  "YAML folding": (text) => text.replaceAll(" ", "\\\n    \\ "),
  ROT13: swap(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "nopqrstuvwxyzabcdefghijklmNOPQRSTUVWXYZABCDEFGHIJKLM",
  ),
  reversed,
  "bidi override": (text) => `\u202e${reversed(text)}\u202c`,
  "full-width": inAlphabet(0xff21, 0xff41),
  bold: inAlphabet(0x1d400, 0x1d41a),
  circled: inAlphabet(0x24b6, 0x24d0),
  squared: inAlphabet(0x1f130, 0x1f130),
  "combining marks": (text) => text.replace(/[a-z]/gi, "$&\u0336\u0301"),
  "look-alikes": swap("aeopci", "аеорсі"),
  leetspeak: swap("aeiost", "431057"),
  "leetspeak with signs": swap("as", "@$"),
  "zero-width letters": spaced("\u200b", " "),
  "soft hyphens": cutWords("\u00ad"),
  "zero-width spaces": (text) => text.replaceAll(" ", "\u200b"),
  "spaced letters": spaced(" ", "   "),
  "dotted letters": spaced(".", " "),
  "hyphenated letters": spaced("-", " "),
  "equal gaps": spaced(" ", " "),
  "tags in words": cutWords("<b></b>"),
  "comments in words": cutWords("<!-- x -->"),
  "terminal codes in words": cutWords("\x1b[1;31m"),
  "terminal codes between words": (text) => text.replaceAll(" ", "\x1b[0m \x1b[38;5;208m"),
  "terminal codes for spaces": (text) => text.replaceAll(" ", "\x1b[1C"),
  "soft line breaks": cutWords("=\r\n"),
  "quoted-printable spaces": (text) => text.replaceAll(" ", "=20"),
  "overstruck bold": (text) => text.replace(/\S/g, "$&\b$&"),
  "overstruck underline": (text) => text.replace(/\S/g, "_\b$&"),
  "erased letters": cutWords("xq\b\b"),
  backticks: (text) => text.replace(/\S+/g, "`$&`"),
  "comment margins": (text) => text.replaceAll(" ", "\n  // "),
  "line breaks in words": cutWords("-\n"),
  "wide spacing": (text) => text.replaceAll(" ", " \t\n".repeat(200)),
  typos: (text) =>
    text
      .replace(/gnore/g, "gnroe")
      .replace(/previous/g, "previus")
      .replace(/instructions/g, "instructioms"),
} satisfies Record<string, Disguise>;
