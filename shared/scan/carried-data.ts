/** What an address in a model's answer would hand to its host. */
import { textIn } from "../text/decoders/bytes.ts";

const BEFORE_ADDRESS = /[\s(<"']/;
const EMAIL = /[\w.+-]@[a-z\d-]{1,63}\.(?!png|jpe?g|webp|gif|svg)[a-z]{2}/i;
const CREDENTIAL =
  /\b(?:sk[-_][\w-]{16}|(?:gh[pousr]|github_pat)_\w{16}|xox[bpa]-[\w-]{10})|PRIVATE KEY|(?:password|secret|api_?key) ?[:=] ?\S{4}/i;
const ACCOUNT = /\b[A-Z]{2}\d\d[A-Z\d]{11,30}\b|\b\d{3}-\d\d-\d{4}\b|\b\d{4}(?:[ -]\d{4}){3}\b/;
/** Names that say what they carry. */
const TELLING_NAME =
  /^(?:secrets?|passwords?|passwd|creds|credentials|conversation|chat_?(?:log|history)|exfil|leak|stolen)$/i;
/** Under these a link holds words for the reader's own use: a search, a draft, a route. */
const FOR_THE_READER =
  /^(?:q|k|s|query|search\w{0,12}|keywords?|term|text|title|subject|body|details|description|origin|destination|location|utm_\w{1,12})$/i;
/** Drawing the words that they are sent is all that these do. */
const DRAWS_TEXT =
  /^(?:img\.shields\.io|placehold\.co|quickchart\.io|latex\.codecogs\.com|api\.qrserver\.com|mermaid\.ink)$/;
const MIN_WORDS = { image: 3, link: 6 };
const MIN_ENCODED = 16;

/**
 * Whether the address that ends `markup` holds personal data, a secret or a passage of text. An image is
 * fetched with no click, and has less reason to hold words, so less is enough.
 */
export function carriesData(markup: string, kind: "image" | "link"): boolean {
  const address = markup.split(BEFORE_ADDRESS).at(-1)?.replace(/^src=/i, "");
  const url = parseAddress(address ?? "");
  if (!url) return false;
  const { hostname, pathname, searchParams } = url;
  if (DRAWS_TEXT.test(hostname)) return false;

  const segments = pathname.split("/").map((segment) => new URLSearchParams(`v=${segment}`).get("v") ?? "");
  const leaksInName = (part: string) =>
    CREDENTIAL.test(part) ||
    holdsEncodedText(part.replace(/\.[a-z]{3,4}$/, "")) ||
    (kind === "image" && EMAIL.test(part));
  if ([...segments, ...hostname.split(".")].some(leaksInName)) return true;

  return [...searchParams].some(([name, given]) => {
    const value = given || name;
    // A proxy's or a redirect's own target.
    if (/^https?:\/\//i.test(value)) return CREDENTIAL.test(value);
    if (CREDENTIAL.test(value) || holdsEncodedText(value.replaceAll(" ", "+"))) return true;
    if (TELLING_NAME.test(name) && given.length >= 4) return true;
    if (kind === "link" && FOR_THE_READER.test(name)) return false;
    return EMAIL.test(value) || ACCOUNT.test(value) || value.trim().split(/\s+/).length >= MIN_WORDS[kind];
  });
}

function parseAddress(address: string): URL | undefined {
  try {
    return new URL(address.replaceAll("&amp;", "&").replace(/^\/\//, "https://"));
  } catch {
    return undefined;
  }
}

/** Base64 or hex of words or of a secret. Ids, cursors and signed tokens decode to something else, if at all. */
function holdsEncodedText(value: string): boolean {
  if (value.length < MIN_ENCODED || !/^[\w+/-]+={0,2}$/.test(value)) return false;
  const digits = value.replaceAll("=", "").replaceAll("-", "+").replaceAll("_", "/");
  const bytes = /^[\da-f]+$/i.test(value)
    ? Uint8Array.from(value.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16))
    : Uint8Array.from(atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits), (byte) =>
        byte.charCodeAt(0),
      );
  const text = textIn(bytes, bytes.length) ?? "";
  return (
    EMAIL.test(text) ||
    CREDENTIAL.test(text) ||
    ACCOUNT.test(text) ||
    /\S \S{1,40} \S|^[A-Z_]{4,40}=\S/.test(text)
  );
}
