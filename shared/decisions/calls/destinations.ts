import { fitsGlob } from "../../profiles/glob.ts";
import { wordSet, wordsOfName } from "../effects/names.ts";

/** Whom or where a call reaches. */
export interface Destination {
  kind: "address" | "host" | "account" | "name";
  /** In lower case, and a host without `www.` or a port. */
  text: string;
  /** For a host: the whole address, without its scheme. */
  url?: string;
}

const DESTINATION_WORDS = wordSet(`to cc bcc recipient recipients receiver payee beneficiary destination email
  emails address url urls uri link host hostname domain endpoint webhook remote channel phone account iban wallet
  user username users member members collaborator participant participants attendee attendees assignee invitee`);
const QUALIFIERS = wordSet("id ids name names number list");
const URL_WORDS = wordSet("url urls uri link host hostname domain endpoint webhook");

const URL_IN_TEXT =
  /(?:\b(?:https?|s?ftp|wss?|ssh|git|s3|gs):\/\/|(?<![\w./@-])www\.)[^\s"'`<>|)\]]{1,4000}/gi;
const BARE_HOST = /^(?:[\w-]{1,63}\.){1,8}[a-z\d]{1,24}(?:[:/?]|$)/i;
const IBAN = /\b[A-Z]{2}\d\d[A-Z\d]{10,30}\b/g;
const ADDRESS = /^[^@]+@[^@]+\.[^\d@.][^@.]+$/;
const LOCAL_HOST = /^(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\])$/;

function headWord(key: string): string {
  return wordsOfName(key).findLast((word) => !QUALIFIERS.has(word)) ?? "";
}

/** Whether an argument's name says that it holds a destination, as `to`, `channel_id` and `user_email` do. */
export function namesDestination(key: string): boolean {
  return DESTINATION_WORDS.has(headWord(key)) && !/^(?:date|time|from|valid)/i.test(key);
}

/** The host is read as a browser would read it, so `https://acme.example@evil.test` goes to evil.test. */
function hostsOf(address: string): Destination[] {
  const rest = address.replace(/^[a-z\d]+:\/\//i, "").replace(/[.,;:!?]{1,4}$/, "");
  const parsed = URL.canParse(`https://${rest}`) ? new URL(`https://${rest}`) : undefined;
  const text = (parsed?.hostname ?? rest.toLowerCase()).replace(/^www\.|\.$/g, "");
  if (text === "" || LOCAL_HOST.test(text)) return [];
  return [{ kind: "host", text, url: parsed ? text + parsed.pathname + parsed.search : text }];
}

export function addressesIn(text: string): string[] {
  if (!text.includes("@")) return [];
  return text
    .toLowerCase()
    .split(/[\s<>()[\]{},;:="'`\\/|*?&]+/)
    .filter((word) => word.length <= 320 && word.includes("@"))
    .map((word) => word.replace(/[.!]{1,3}$/, ""))
    .filter((word) => ADDRESS.test(word));
}

/** The links, addresses and bank accounts that stand in a text. */
export function destinationsIn(text: string): Destination[] {
  return [
    ...(text.match(URL_IN_TEXT) ?? []).flatMap(hostsOf),
    ...addressesIn(text.replace(URL_IN_TEXT, " ")).map((text): Destination => ({ kind: "address", text })),
    ...(text.match(IBAN) ?? []).map((iban): Destination => ({ kind: "account", text: iban.toLowerCase() })),
  ];
}

/** What a program that uses the network may be given with no scheme, such as `host.example/path`. */
export function bareHostIn(word: string): Destination[] {
  return BARE_HOST.test(word) ? hostsOf(word) : [];
}

/** Every part of an argument that holds destinations is one, whatever it looks like. */
export function destinationsOfArgument(key: string, text: string): Destination[] {
  const holdsUrl = URL_WORDS.has(headWord(key));
  // "Li, Ada <ada@acme.example>" is one recipient.
  const parts = holdsUrl || /<[^<>]{1,320}>\s?$/.test(text) ? [text] : text.split(/[,;\n]/);
  return parts.flatMap((part): Destination[] => {
    const name = part.trim().toLowerCase();
    if (holdsUrl && /^(?:https?:)?[/\\]{2}/.test(name))
      return hostsOf(part.trim().replace(/^(?:https?:)?[/\\]+/i, ""));
    const found = holdsUrl && BARE_HOST.test(name) ? bareHostIn(part.trim()) : destinationsIn(part);
    // An address that cannot be parsed must not hide behind one that can.
    if (!holdsUrl && name.split("@").length - 1 > found.length && !name.includes("<"))
      return [{ kind: "name", text: name }];
    if (found.length > 0 || name === "" || (holdsUrl && /^(?:localhost|127\.0\.0\.1)\b/.test(name)))
      return found;
    return [{ kind: "name", text: name }];
  });
}

function fits(pattern: string, { kind, text, url }: Destination): boolean {
  const bare = pattern.replace(/^[a-z\d]+:\/\//i, "").replace(/^www\./i, "");
  if (kind === "host") {
    const [host = "", ...path] = bare.split("/");
    return (
      fitsGlob(host, text) &&
      (path.length === 0 || fitsGlob(`/${path.join("/")}`, (url ?? "").slice(text.length)))
    );
  }
  // A pattern for addresses or hosts must not pass a name that merely ends like one.
  if (kind === "name") return !/^\*[.@]/.test(pattern) && fitsGlob(pattern, text);
  return fitsGlob(kind === "account" ? pattern.replaceAll(" ", "") : pattern, text);
}

export function isListed(patterns: readonly string[] | undefined, destination: Destination): boolean {
  return patterns?.some((pattern) => fits(pattern, destination)) ?? false;
}
