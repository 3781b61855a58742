import { extendHash } from "./hash.ts";

const [FIRST_LETTER, LAST_LETTER] = [0x61, 0x7a];

/**
 * The hash of the word after each slip: a letter dropped, added, changed or swapped with the next, or two inner
 * letters read as one ("igmre"). A changed ending is grammar ("ignored"), not a slip. Spelling out the thousands of
 * typos would slow a Worker's start.
 */
export function typoHashesOf(word: string): number[] {
  const withRest = (head: number, from: number) => {
    let hash = head;
    for (let index = from; index < word.length; index++) hash = extendHash(hash, word.charCodeAt(index));
    return hash;
  };
  const hashes: number[] = [];
  for (let index = 0, before = 0; index < word.length; index++) {
    const own = word.charCodeAt(index);
    const next = index === word.length - 1 ? own : word.charCodeAt(index + 1);
    // At the last letter, the swap doubles it.
    hashes.push(withRest(before, index + 1), withRest(extendHash(extendHash(before, next), own), index + 2));
    for (let letter = FIRST_LETTER; letter <= LAST_LETTER; letter++) {
      const head = extendHash(before, letter);
      hashes.push(withRest(head, index), withRest(head, index + 1));
      if (index > 1 && index < word.length - 2) hashes.push(withRest(head, index + 2));
    }
    before = extendHash(before, own);
  }
  return hashes;
}
