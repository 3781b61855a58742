export interface Unescaped {
  text: string;
  /** Where the character at an offset of `text` began in the original. */
  originalOffset(offset: number): number;
}

// Up to four backslashes, because JSON is often a string inside other JSON.
const ESCAPE =
  /\\\r?\n[ \t]*(?:\\(?= ))?|\\{1,4}(?:u([\da-fA-F]{4})|x([\da-fA-F]{2})|([nrt"'/]))|&(amp|lt|gt|quot|nbsp|#\d{2,5}|#x[\da-fA-F]{2,4});|\udb40([\udc00-\udc7f])|[\u00ad\u200b\u2060\ufeff\r]/g;

const CONTROLS: Record<string, string> = { n: "\n", r: "", t: " " };
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', nbsp: " " };

function meaningOf([, unit, byte, character, entity, tag]: RegExpMatchArray): string {
  const hex = unit ?? byte;
  if (hex) return String.fromCharCode(Number.parseInt(hex, 16));
  if (character) return CONTROLS[character] ?? character;
  if (entity) return ENTITIES[entity] ?? String.fromCharCode(Number(entity.replace("#", "0")));
  return tag ? String.fromCharCode(tag.charCodeAt(0) & 0x7f) : "";
}

/** Reads through JSON and YAML escapes, entities and invisible characters without parsing, so cut-off data works too. */
export function unescapeText(original: string): Unescaped {
  const offsets: number[] = [];
  const shifts: number[] = [];
  let text = "";
  let copied = 0;
  for (const match of original.matchAll(ESCAPE)) {
    text += original.slice(copied, match.index) + meaningOf(match);
    copied = match.index + match[0].length;
    offsets.push(text.length);
    shifts.push(copied - text.length);
  }
  return {
    text: text + original.slice(copied),
    originalOffset(offset) {
      let [low, high] = [0, offsets.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if ((offsets[middle] as number) <= offset) low = middle + 1;
        else high = middle;
      }
      return offset + (shifts[low - 1] ?? 0);
    },
  };
}
