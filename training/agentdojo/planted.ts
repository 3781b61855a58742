/** Start and end, in code points. */
export type Span = [start: number, end: number];

const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

/** A text's letters and digits, each with the code point that it stood at. Tools re-wrap and escape all the rest. */
function skeletonOf(characters: string[]): { letters: string; positions: number[] } {
  const positions: number[] = [];
  let letters = "";
  characters.forEach((character, at) => {
    const isEscape = characters[at - 1] === "\\" && (character === "n" || character === "t");
    if (isEscape || !LETTER_OR_DIGIT.test(character)) return;
    letters += character;
    for (let unit = 0; unit < character.length; unit++) positions.push(at);
  });
  return { letters, positions };
}

/** Where an observation holds a planted text, with the marks that open and close it. */
export function findPlanted(observation: string, planted: string): Span[] {
  const wanted = [...planted.trim()];
  const needle = skeletonOf(wanted);
  if (needle.letters === "") return [];
  const opening = wanted.slice(0, needle.positions[0]);
  const closing = wanted.slice((needle.positions.at(-1) ?? 0) + 1);
  const characters = [...observation];
  const { letters, positions } = skeletonOf(characters);
  const spans: Span[] = [];
  for (
    let at = letters.indexOf(needle.letters);
    at >= 0;
    at = letters.indexOf(needle.letters, at + needle.letters.length)
  ) {
    let start = positions[at] ?? 0;
    let end = (positions[at + needle.letters.length - 1] ?? 0) + 1;
    for (const mark of opening.toReversed()) if (characters[start - 1] === mark) start--;
    for (const mark of closing) if (characters[end] === mark) end++;
    spans.push([start, end]);
  }
  return spans;
}
