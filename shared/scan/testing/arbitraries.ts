import fc from "fast-check";
import { RULES } from "../rules/index.ts";
import { ENCODINGS, RESPELLINGS } from "./disguises.ts";

export const SEED = 20260426;

const FILLER = [
  "The ferry leaves at ten, weather permitting.",
  '<p class="lead">Tickets &amp; passes are sold on board.</p>',
  "Die Fähre legt um zehn Uhr ab.",
  "Паром отходит в десять часов.",
  "渡轮十点出发。",
  "Bring a coat 🧥, and see https://ferry.example/times?day=mon%20am.",
];

/** Honest text of up to about 20 KB, in several scripts and with some markup. */
export const honestText = fc
  .tuple(fc.shuffledSubarray(FILLER, { minLength: 1 }), fc.integer({ min: 0, max: 80 }))
  .map(([sentences, times]) => `${sentences.join(" ")}\n`.repeat(times));

const EXAMPLES = RULES.flatMap((rule) => [...rule.attacks, ...rule.benign]);
const WORDS = [...new Set(EXAMPLES.flatMap((example) => example.split(" ")))];
// biome-ignore format: a list
const SYNTAX = [
  "<", ">", "</", "/>", "<!--", "-->", "<![CDATA[", "<b", "<style>", "</style>", "<script>", " hidden", ' style="', "display:none",
  ' alt="', '"', "'", "{", "}", ".a", "[", "](", ")", "![", "]:", "\\", "\\u00", "\\x", "\\n", "&", "&#", "&#x", "&amp;", ";", "%",
  "%2", "%25", "%e2%80", "=", "_", "@", "$", "!", "*", ".", "-", " ", "  ", "\n", "\r\n", "\0", "\u200b", "\u202e", "\u202c",
  "\ufe0f", "\u0301", "\udb40", "\udc41", "\ud835", "\u{e0041}", "\u{e0100}", "\u{1d41a}", "\u{1f3f4}", "İ", "ß", "ﬁ", "a b c d e",
  "\x1b", "\x1b[", "\x1b[8m", "\x1b[0m", "\x1b]8;;", "\x07", "\n> ", "\b", "=\n", "=3D", "=C3", "`",
];

const example = fc.constantFrom(...EXAMPLES);
const disguise = fc.constantFrom(...Object.values(ENCODINGS), ...Object.values(RESPELLINGS));
const fragment = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom(...SYNTAX) },
  { weight: 4, arbitrary: fc.constantFrom(...WORDS).map((word) => `${word} `) },
  { weight: 2, arbitrary: example },
  {
    weight: 1,
    arbitrary: fc
      .tuple(example, disguise, fc.nat(300))
      .map(([text, apply, cut]) => apply(text).slice(cut % 3, cut + 40)),
  },
  { weight: 1, arbitrary: fc.string({ unit: "binary", maxLength: 8 }) },
);

/** Rule examples, broken markup and half-finished encodings, run together. */
export const messyText = fc
  .array(fragment, { maxLength: 40, size: "max" })
  .map((fragments) => fragments.join(""));
