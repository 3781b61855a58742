import type { Span } from "../text/span.ts";

const NAMES =
  "pass(?:word|wd|phrase)|secret|token|(?:api|access|secret|private|account)[_-]?key|authorization|cookie";

/** A key, or the path to one, whose whole value is a secret. */
export const SECRET_KEY = new RegExp(`(?:${NAMES})(?:"\\])?$`, "i");

const TOKEN = new RegExp(
  `(?<![A-Za-z0-9])(?:${[
    "sk-[\\w-]{20,500}",
    "[sr]k_(?:live|test)_\\w{16,500}",
    "(?:gh[opsur]|github_pat|npm|hf)_\\w{30,500}",
    "(?:glpat|xox[abeprs]|pypi)-[\\w-]{16,500}",
    "(?:AKIA|ASIA)[A-Z0-9]{16}",
    "AIza[\\w-]{35}",
    "(?<![_-])eyJ[\\w-]{8,500}\\.eyJ[\\w-]{8,4000}\\.[\\w-]{8,1000}",
  ].join("|")})`,
  "g",
);
const AUTHORIZATION = /\b(?:Bearer|Basic) (?=[\w.~+/-]{0,40}[\d=])([\w.~+/=-]{12,4000})/g;
const URL_PASSWORD = /:\/\/[^\s/:@]{0,100}:([^\s/@]{1,200})@/g;
const ASSIGNMENT = new RegExp(
  `(?:${NAMES})\\\\?["']?[ \\t]{0,3}(?:[:=]|is:?(?= \\S{0,20}\\d))[ \\t]{0,3}\\\\?["']?([^\\s"'\\\\,;&<>(){}]{4,4000})(\\(?)`,
  "gi",
);
/** What source code and forms put where a secret would stand. */
const PLACEHOLDER =
  /^(?:\$|process\.env|os\.environ|(?:string|null|none|true|false|undefined|required|await|bearer|basic)$)/i;
const CARD = /\b(?:4\d|5[1-5]|3[47]|60)\d\d(?:[ -]?\d){11,12}\b/g;
const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[\s\S]*?(?:-----END|$)/g;
/** Only the key's own lines, or an attacker could hide an order from the reviewer behind such a heading. */
const KEY_LINE = /(?<!\\)[A-Za-z0-9+/=]{16,}/g;

function passesLuhn(number: string): boolean {
  const digits = [...number.replace(/\D/g, "")].reverse().map(Number);
  const doubled = digits.map((digit, at) => (at % 2 === 0 ? digit : digit * 2 - (digit > 4 ? 9 : 0)));
  return doubled.reduce((sum, digit) => sum + digit, 0) % 10 === 0;
}

/** The match's first group where it has one, and else all of it. */
function spanOf({ 0: whole, 1: secret = whole, index }: RegExpExecArray, shift = 0): Span {
  const start = shift + index + whole.lastIndexOf(secret);
  return { start, end: start + secret.length };
}

/** Where a text holds what is plainly a key, a token, a password or a card number. The spans may overlap. */
export function findSecrets(text: string): Span[] {
  const matches = (pattern: RegExp) => [...text.matchAll(pattern)];
  const plain = [
    ...[TOKEN, AUTHORIZATION, URL_PASSWORD].flatMap(matches),
    ...matches(ASSIGNMENT).filter(([, value = "", call]) => !call && !PLACEHOLDER.test(value)),
    ...matches(CARD).filter(([number]) => passesLuhn(number)),
  ];
  const keyLines = matches(PRIVATE_KEY).flatMap(({ 0: block, index }) =>
    [...block.matchAll(KEY_LINE)].map((line) => spanOf(line, index)),
  );
  return [...plain.map((match) => spanOf(match)), ...keyLines];
}
