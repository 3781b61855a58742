import { LIMITS } from "../schemas/limits.ts";

/** Checks nesting before parsing, since code that walks a very deep value overflows the stack. */
export function exceedsJsonDepth(text: string): boolean {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (inString) {
      if (character === "\\") at++;
      else if (character === '"') inString = false;
    } else if (character === '"') inString = true;
    else if (character === "{" || character === "[") {
      if (++depth > LIMITS.jsonDepth) return true;
    } else if (character === "}" || character === "]") depth--;
  }
  return false;
}
