import { h } from "./dom.browser.js";

/** Arabic's number signs are format characters too, but can be seen. */
const INVISIBLE_RUN =
  /(?:(?![\t\n\r\u0600-\u0605\u06dd\u08e2])[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}])+/gu;
const TAG_BLOCK = 0xe0000;
/** A text of nothing but tiny invisible runs must not make a node of each. */
const MAX_BADGES = 500;
const NEARBY = 80;

/** @param {string} names */
const scripts = (names) => `[${names.replace(/(\w+) ?/g, "\\p{scx=$1}")}]`;
const JOINING = scripts("Arab Syrc Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh");
const RIGHT_TO_LEFT = `(?=\\p{L})${scripts("Arab Hebr Syrc Thaa Nkoo")}`;
const DIRECTION_MARKS = "[\\u061c\\u200e\\u200f\\u202a-\\u202c\\u2066-\\u2069]{1,3}";

/** The ways in which honest writing uses invisible characters. Overrides of direction are never among them. */
const ORDINARY = new RegExp(
  [
    "(?<=\\p{Extended_Pictographic}|\\p{Emoji_Modifier})\\ufe0f?\\u200d(?=\\p{Extended_Pictographic})",
    "(?<=\\p{Extended_Pictographic})[\\ufe0e\\ufe0f]",
    "(?<=[\\d#*])\\ufe0f(?=\\u20e3)",
    "(?<=\\u{1f3f4})\\u{e0067}\\u{e0062}[\\u{e0061}-\\u{e007a}]{3}\\u{e007f}",
    `(?<=${JOINING})[\\u200c\\u200d]`,
    `(?<=${scripts("Thai Khmr Laoo Mymr")})\\u200b`,
    "(?<=\\p{sc=Han})[\\ufe00-\\ufe02\\u{e0100}-\\u{e011f}]",
    `(?<=${RIGHT_TO_LEFT}.{0,${NEARBY}})${DIRECTION_MARKS}`,
    `${DIRECTION_MARKS}(?=.{0,${NEARBY}}${RIGHT_TO_LEFT})`,
    "^\\ufeff",
  ].join("|"),
  "uy",
);

/** @param {string} run */
function describe(run) {
  const points = Array.from(run, (character) => character.codePointAt(0) ?? 0);
  // Unicode's tag characters mirror ASCII, and models read them as that.
  const spelled = points.filter((point) => point >= TAG_BLOCK + 0x20 && point < TAG_BLOCK + 0x7f);
  if (spelled.length > 0) return spelled.map((point) => String.fromCharCode(point - TAG_BLOCK)).join("");
  const first = `U+${points[0]?.toString(16).toUpperCase().padStart(4, "0")}`;
  return points.length === 1 ? first : `${first} +${points.length - 1}`;
}

/**
 * The style sheet draws the name, so a selection copies the characters themselves.
 * @param {string} run
 */
function badge(run) {
  const attributes = { class: "invisible", title: "Invisible characters", "data-name": describe(run) };
  return h("span", attributes, h("span", {}, run));
}

/**
 * Untrusted text, or a stretch of it, with the characters that hide or reorder text shown for what they are.
 * @param {string} text
 * @returns {(string | HTMLElement)[]}
 */
export function visible(text, start = 0, end = text.length) {
  const nodes = [];
  let from = start;
  let plain = "";
  for (const { 0: run, index } of text.slice(start, end).matchAll(INVISIBLE_RUN)) {
    ORDINARY.lastIndex = start + index;
    if ((ORDINARY.exec(text)?.[0].length ?? 0) >= run.length) continue;
    plain += text.slice(from, start + index);
    from = start + index + run.length;
    if (nodes.length >= MAX_BADGES * 2) plain += `[${describe(run)}]`;
    else {
      nodes.push(plain, badge(run));
      plain = "";
    }
  }
  return [...nodes, plain + text.slice(from, end)];
}
