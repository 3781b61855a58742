/** Once parsed and read, each takes about as much memory as this many bytes of text do. */
const CONTAINER_WEIGHT = 12;
const VALUE_WEIGHT = 6;
/** V8 describes each new key at length, and shares that among the objects that repeat it. */
const NEW_KEY_WEIGHT = 80;
const KEYS_REMEMBERED = 4096;

const [OTHER, BLANK, QUOTE, BACKSLASH, OPENER, CLOSER, COMMA, COLON] = [0, 1, 2, 3, 4, 5, 6, 7] as const;
const CHARACTERS = {
  // A zero is blank, so that UTF-16 weighs as UTF-8 does.
  [BLANK]: "\0 \t\r\n",
  [QUOTE]: '"',
  [BACKSLASH]: "\\",
  [OPENER]: "[{",
  [CLOSER]: "]}",
  [COMMA]: ",",
  [COLON]: ":",
};
const KINDS = new Uint8Array(256);
for (const [kind, characters] of Object.entries(CHARACTERS)) {
  for (const character of characters) KINDS[character.charCodeAt(0)] = Number(kind);
}

/**
 * What a body costs in memory, in bytes of plain text. Size alone does not say: `[{},{},…]` grows twentyfold
 * when it is parsed. Containers count inside strings too, since the log readers parse those.
 */
export function weightOf(bytes: Uint8Array): number {
  let openers = 0;
  let closers = 0;
  let values = 0;
  let newKeys = 0;
  const keyHashes = new Int32Array(KEYS_REMEMBERED);
  let hash = 0;
  let followsQuote = false;
  let inString = false;
  let isEscaped = false;
  let previous: number = COMMA;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] as number;
    const kind = KINDS[byte] as number;
    if (kind === BLANK) continue;
    if (kind === COLON && followsQuote) {
      const slot = (hash >>> 16) % KEYS_REMEMBERED;
      if (keyHashes[slot] !== hash) newKeys++;
      keyHashes[slot] = hash;
    }
    followsQuote = kind === QUOTE;
    // A key stands between an opener or a comma, and its colon.
    hash = kind === OPENER || kind === COMMA ? 0 : Math.imul(hash ^ byte, 0x9e3779b1);
    if (isEscaped || kind === BACKSLASH) {
      isEscaped = !isEscaped;
      continue;
    }
    if (kind === QUOTE) inString = !inString;
    // In code or prose, a bracket mostly follows a word.
    else if (kind === OPENER && previous !== OTHER) openers++;
    else if (kind === CLOSER) closers++;
    else if (kind === COMMA && !inString) values++;
    previous = kind;
  }
  const containers = Math.min(openers, closers);
  return bytes.length + CONTAINER_WEIGHT * containers + VALUE_WEIGHT * values + NEW_KEY_WEIGHT * newKeys;
}
