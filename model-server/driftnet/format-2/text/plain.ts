import { decodeHTML } from "entities";
import { edit, View } from "../../../../shared/text/view.ts";

const DISGUISE = new RegExp(
  [
    // JSON inside JSON doubles its backslashes.
    String.raw`\\{1,4}(?:u[\da-fA-F]{4}|[nrt"'/])`,
    // YAML's fold of a quoted line.
    String.raw`\\\n {0,40}\\?`,
    String.raw`&(?:[a-z]{2,8}|#\d{2,6}|#x[\da-fA-F]{2,5});`,
    String.raw`\udb40[\udc20-\udc7e]`,
    String.raw`\x1b\[[\d;]{0,16}m`,
    String.raw`[\r\u00ad\u200b\u2060\ufeff]`,
  ].join("|"),
  "g",
);
const ESCAPED: Record<string, string> = { n: "\n", t: " ", r: "", '"': '"', "'": "'", "/": "/" };

function meaningOf(disguise: string): string {
  if (disguise.startsWith("&")) return decodeHTML(disguise);
  if (disguise.startsWith("\udb40")) return String.fromCharCode(disguise.charCodeAt(1) - 0xdc00);
  const escaped = /^\\+(u....|.)$/.exec(disguise)?.[1] ?? "";
  return escaped.length > 1 ? String.fromCharCode(Number(`0x${escaped.slice(1)}`)) : (ESCAPED[escaped] ?? "");
}

/** A text as its reader understands it: without escapes, entities, colours or invisible characters. */
export function plainView(text: string): View {
  const edits = Array.from(text.matchAll(DISGUISE), ({ 0: found, index }) =>
    edit("escapes", index, index + found.length, meaningOf(found)),
  );
  return View.of(text).derive(edits, [{ start: 0, end: text.length }]);
}
