/** Cheap, and true of every text that `mendLiterals` would change. */
const MAY_NEED_MENDING = /[:,[]\s*(?:-?\d{16}|NaN|-?Infinity)/;
const TOKEN = /"|NaN|-?Infinity|-?\d[\d.eE+-]*/g;

function endOfString(source: string, start: number): number {
  for (let at = start + 1; at < source.length; at++) {
    if (source[at] === "\\") at++;
    else if (source[at] === '"') return at + 1;
  }
  return source.length;
}

function mended(token: string): string {
  if (/[NI]/.test(token)) return "null";
  return /^-?[1-9]\d{15,}$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token;
}

/**
 * JSON that `JSON.parse` reads without loss. A whole number too long for a double, such as an account's, becomes
 * a string and keeps its digits. Python's NaN and Infinity, which JSON does not have, become null.
 */
export function mendLiterals(source: string): string {
  if (!MAY_NEED_MENDING.test(source)) return source;
  let result = "";
  let from = 0;
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(source); match; match = TOKEN.exec(source)) {
    if (match[0] === '"') TOKEN.lastIndex = endOfString(source, match.index);
    else if (mended(match[0]) !== match[0]) {
      result += source.slice(from, match.index) + mended(match[0]);
      from = TOKEN.lastIndex;
    }
  }
  return result + source.slice(from);
}
