import { type JsonString, mapStrings, stringsOf } from "../scan/json.ts";
import type { Check } from "../schemas/review.ts";
import type { Span } from "../text/span.ts";
import { findSecrets, SECRET_KEY } from "./secrets.ts";

/** Our own words in a check. A "password" that equals one of them must not blank it. */
const OWN_WORD =
  /^(?:kind|source|run\.context\.\d+\.kind|profile\..*|result\.(?:.*\.)?(?:label|kind|code|rule|view|action|decision|effect|format|model|policy|suspicion))$/;

export const MASK = "•";

const OPENING = 6;
/** Bounds the search for echoes. Further secrets are still masked where they are recognised. */
const MOST_ECHOED = 500;
const MOST_FOR_AN_OPENING = 20;

/** One dot for each unit, and JSON's escapes stay, so every offset of the evidence still holds. */
function blanked(text: string, spans: Span[]): string {
  let masked = "";
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    masked += text.slice(masked.length, start);
    masked += text.slice(masked.length, end).replace(/[^"\\\s]/g, MASK);
  }
  return masked + text.slice(masked.length);
}

function secretsIn({ path, text }: JsonString): Span[] {
  return SECRET_KEY.test(path) ? [{ start: 0, end: text.length }] : findSecrets(text);
}

/** Finds known secrets again where nothing gives them away: in another argument, or cut short in an excerpt. */
function echoFinder(secrets: string[]): (text: string) => Span[] {
  const byOpening = new Map<string, string[]>();
  for (const secret of [...new Set(secrets)].slice(0, MOST_ECHOED)) {
    const opening = secret.slice(0, OPENING);
    byOpening.set(opening, [...(byOpening.get(opening) ?? []), secret].slice(0, MOST_FOR_AN_OPENING));
  }
  if (byOpening.size === 0) return () => [];
  const escaped = [...byOpening.keys()].map((opening) => opening.replace(/[^\w\s]/g, "\\$&"));
  const openings = new RegExp(escaped.join("|"), "g");
  return (text) => {
    const echoes: Span[] = [];
    for (let found = openings.exec(text); found; found = openings.exec(text)) {
      const { 0: opening, index: start } = found;
      for (const secret of byOpening.get(opening) ?? []) {
        let end = start + OPENING;
        while (end - start < secret.length && text[end] === secret[end - start]) end++;
        if (end - start === secret.length || (text[end] ?? "…") === "…") echoes.push({ start, end });
        // What was compared is not searched again, which keeps this linear.
        openings.lastIndex = Math.max(openings.lastIndex, end);
      }
    }
    return echoes;
  };
}

export function maskText(text: string): string {
  return blanked(text, findSecrets(text));
}

/** A copy in which each obvious secret is a row of dots of the same length, wherever it stands. */
export function maskCheck(check: Check): Check {
  const secrets = stringsOf(check).flatMap((string) =>
    secretsIn(string).map(({ start, end }) => string.text.slice(start, end)),
  );
  // A short plain word after "token:" would blank that word throughout.
  const echoesIn = echoFinder(
    secrets.filter((secret) => secret.length >= OPENING && !/^[A-Za-z]{0,11}$/.test(secret)),
  );
  return mapStrings(check, (string) =>
    OWN_WORD.test(string.path)
      ? string.text
      : blanked(string.text, [...secretsIn(string), ...echoesIn(string.text)]),
  ) as Check;
}
