/**
 * An address, a host or an id is one atom, so that `acme.example` is not found in `not-acme.example`.
 * In scripts that put no space between words, each character is one.
 */
const ATOM = /[\w.+@%\u00c0-\u1fff-]+|[\u3040-\ud7ff]/g;
const EDGE = new Set(".+@%-");
/** Bank accounts and phone numbers are written in groups as often as not. */
const GROUPED = /\b[a-z]{2}\d\d(?: [a-z\d]{4}){2,7}(?: \d{1,3}\b)?|\b\d{1,4}(?:[ ()-]{1,2}\d{2,4}){2,5}\b/g;

function trimmed(atom: string): string {
  let start = 0;
  let end = atom.length;
  while (start < end && EDGE.has(atom[start] as string)) start++;
  while (end > start && EDGE.has(atom[end - 1] as string)) end--;
  return atom.slice(atom.startsWith("www.", start) ? start + 4 : start, end);
}

/** The words of a text, in lower case and without the punctuation around them. */
export function atomsOf(text: string): string[] {
  return (text.toLowerCase().match(ATOM) ?? []).map(trimmed).filter((atom) => atom !== "");
}

/** The grouped numbers of a text, each as one atom. */
export function ungroupedIn(text: string): string[] {
  return (text.toLowerCase().match(GROUPED) ?? []).map((number) => number.replace(/[ ()-]/g, ""));
}

/** The longest run of atoms that is looked up at once. It bounds the work for each atom of a text. */
export const TERM_LENGTH = 4;

/** A value as runs of atoms. They overlap, so two texts that each hold a part do not add up to the whole. */
export function termsOf(value: string): string[] {
  const atoms = atomsOf(value);
  const terms: string[] = [];
  const last = Math.max(0, atoms.length - TERM_LENGTH);
  for (let start = 0; start < last; start += TERM_LENGTH - 1) {
    terms.push(atoms.slice(start, start + TERM_LENGTH).join(" "));
  }
  return atoms.length === 0 ? [] : [...terms, atoms.slice(last).join(" ")];
}
