const NON_ASCII_CHARACTER = /[\u0080-\ufffc]/;

/** JSON and most prose open with ASCII, so a zero in every other byte gives away UTF-16 with no mark. */
function utf16Encoding([a, b, c, d]: Uint8Array): string | undefined {
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return "utf-16le";
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) return "utf-16be";
  return undefined;
}

/** Decodes a file as people save it: UTF-8 or UTF-16, with or without a byte-order mark, or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Encoding(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  const text = new TextDecoder().decode(bytes);
  // One stray byte must not garble a file that is otherwise UTF-8.
  const isLegacy = text.includes("\ufffd") && !NON_ASCII_CHARACTER.test(text) && !isUtf8(bytes);
  return isLegacy ? new TextDecoder("windows-1252").decode(bytes) : text;
}

export function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true, ignoreBOM: false }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
