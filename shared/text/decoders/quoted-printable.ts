import { type Edit, edit } from "../view.ts";
import { bytesAt, decodeUtf8, hexByte } from "./bytes.ts";
import { atEach, matchEnd } from "./decoder.ts";

const VIA = "quoted-printable";
/** A line that was too long. Padding, an underline and a statement that goes on indented are not that. */
const SOFT_BREAK = /(?<=[^=\s])=\r?\n|(?<=[a-zA-Z,.] )=\r?\n(?=[a-zA-Z=])/y;
/** Each further round of encoding only adds a "3D", so any number of rounds is undone at once. */
const REENCODED_EQUALS = /=(?:3D){2,}/y;
const ASCII_BYTES = /(?:=[0-7][\da-fA-F]){2,}|=[0-7][\dA-F](?==)|(?<==[\dA-F]{2}|=\r?\n)=[0-7][\dA-F]/y;
const WIDE_BYTES = /(?:=[c-fC-F][\da-fA-F](?:(?:=\r?\n)?=[89abAB][\da-fA-F]){1,3})/y;
/** "x=42" is everywhere, so one byte counts only where it is a part of a word, or stands between two. */
const LONE_BYTE = /=(?:20|0A|[2-7C-F][\dA-F])(?=[a-zA-Z])|(?<=[a-zA-Z]{2})=(?:20|6[1-9A-F]|7[\dA])(?!\d)/y;

/** The transfer encoding of e-mail (RFC 2045), read without the header that would announce it. */
export function decodeQuotedPrintable(text: string): Edit[] {
  return atEach(text, "=", (start) => {
    if (hexByte(text, start + 1) < 0) {
      const end = text.charCodeAt(start + 1) <= 0x0d ? matchEnd(SOFT_BREAK, text, start) : start;
      return end > start ? edit(VIA, start, end, "") : start;
    }
    let end = matchEnd(REENCODED_EQUALS, text, start);
    if (end > start) return edit(VIA, start, end, "=");
    end = matchEnd(ASCII_BYTES, text, start);
    if (end > start) return edit(VIA, start, end, decodeUtf8(bytesAt(text, start + 1, end, 3)), 3);
    end = matchEnd(WIDE_BYTES, text, start);
    if (end > start) {
      const bytes = text.slice(start, end).replace(/=\r?\n/g, "");
      return edit(VIA, start, end, decodeUtf8(bytesAt(bytes, 1, bytes.length, 3)));
    }
    end = matchEnd(LONE_BYTE, text, start);
    return end > start ? edit(VIA, start, end, String.fromCharCode(hexByte(text, start + 1))) : start;
  });
}
