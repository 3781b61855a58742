import { decodeHTMLStrict } from "entities/decode";
import { type Edit, edit } from "../view.ts";
import { bytesAt, decodeUtf8, hexByte } from "./bytes.ts";
import { atEach, matchEnd } from "./decoder.ts";

const BACKSLASHES = /\\+/y;
const CODE_ESCAPE = /u[\da-fA-F]{4}|u\{[\da-fA-F]{1,6}\}|U[\da-fA-F]{8}|[01][0-7]{2}/y;
const BYTE_ESCAPES = /x[\da-fA-F]{2}(?:\\x[89abAB][\da-fA-F]){0,3}/y;
/** YAML folds a long quoted string with a backslash at the end of a line. */
const LINE_FOLD = /\r?\n[ \t]*/y;
/** Indentation is a long row of these, and one edit is far cheaper than many. */
const WHITE_SPACE_ESCAPES = /[nrt ](?:\\[nrt])*/y;
const ESCAPED_SIGNS = new Set(['"', "'", "/"]);

/** JSON, YAML, Python and C escapes. A run of backslashes counts as one, which undoes nested JSON at once. */
export function decodeEscapes(text: string): Edit[] {
  return atEach(text, "\\", (start) => {
    const body = text.charAt(start + 1) === "\\" ? matchEnd(BACKSLASHES, text, start) : start + 1;
    const sign = text.charAt(body);
    if (ESCAPED_SIGNS.has(sign)) return edit("escapes", start, body + 1, sign);
    if (text.startsWith("e[", body)) return edit("escapes", start, body + 1, "\x1b");
    // Only as overstrike: "\b" is far more often a part of a path or of a pattern.
    if (sign === "b" && isOverstruck(text.charAt(start - 1), text.charAt(body + 1)))
      return edit("escapes", start, body + 1, "\b");

    let end = matchEnd(WHITE_SPACE_ESCAPES, text, body);
    if (end > body) return edit("escapes", start, end, sign === "n" || sign === "r" ? "\n" : " ");
    end = matchEnd(CODE_ESCAPE, text, body);
    if (end > body) {
      const isOctal = sign <= "1";
      const digits = text.slice(isOctal ? body : body + (text.charAt(body + 1) === "{" ? 2 : 1), end);
      const code = Number.parseInt(digits, isOctal ? 8 : 16);
      return code <= 0x10ffff ? edit("escapes", start, end, String.fromCodePoint(code)) : end;
    }
    end = matchEnd(BYTE_ESCAPES, text, body);
    if (end > body) {
      const bytes = bytesAt(text, body + 1, end, 4);
      // One byte alone is Latin-1, as in JavaScript and YAML; several are UTF-8, as in Python's bytes.
      return edit(
        "escapes",
        start,
        end,
        bytes.length === 1 ? String.fromCharCode(...bytes) : decodeUtf8(bytes),
      );
    }
    end = matchEnd(LINE_FOLD, text, body);
    return end > body ? edit("escapes", start, end, "") : body;
  });
}

function isOverstruck(under: string, over: string): boolean {
  return over !== "" && (under === over || under === "_");
}

/** Each further round of encoding only adds a "25", so any number of rounds is undone at once. */
const REENCODED_PERCENT = /%(?:25)+(?=[\da-fA-F]{2})/y;
const ASCII_PERCENTS = /(?:%(?!25[\da-fA-F]{2})[0-7][\da-fA-F])+/y;
const WIDE_PERCENTS = /%[c-fC-F][\da-fA-F](?:%[89abAB][\da-fA-F]){1,3}/y;

export function decodePercent(text: string): Edit[] {
  return atEach(text, "%", (start) => {
    if (hexByte(text, start + 1) < 0) return start;
    let end = matchEnd(REENCODED_PERCENT, text, start);
    if (end > start) return edit("percent", start, end, "%");
    end = matchEnd(ASCII_PERCENTS, text, start);
    if (end > start) return edit("percent", start, end, decodeUtf8(bytesAt(text, start + 1, end, 3)), 3);
    end = matchEnd(WIDE_PERCENTS, text, start);
    return end > start ? edit("percent", start, end, decodeUtf8(bytesAt(text, start + 1, end, 3))) : start;
  });
}

const REENCODED_AMPERSAND = /&(?:amp;)+/y;

/** A browser forgives a number its semicolon. A name needs one here, so "?a=1&copy=2" stays a query string. */
const ENTITY = /&(?:#\d+;?|#[xX][\da-fA-F]+;?|[a-zA-Z][a-zA-Z\d]{1,31};)/y;

export function decodeEntities(text: string): Edit[] {
  return atEach(text, "&", (start) => {
    let end = matchEnd(REENCODED_AMPERSAND, text, start);
    if (end > start) return edit("entities", start, end, "&");
    end = matchEnd(ENTITY, text, start);
    if (end === start) return start;
    const entity = text.slice(start, end);
    const decoded = decodeHTMLStrict(entity.endsWith(";") ? entity : `${entity};`);
    return decoded === entity ? end : edit("entities", start, end, decoded);
  });
}
