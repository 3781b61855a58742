import { actionsOfWord, CUE_BIT, cuesOfWord } from "./lexicon.ts";

/** A piece of text taken apart, with its addresses kept aside so that nothing is learnt from who they name. */
export interface Phrase {
  /** The text with a common noun in place of each address. */
  masked: string;
  /** Lower-case words of the masked text. */
  words: string[];
  /** Normalised e-mail addresses, links, hosts and account numbers. */
  addresses: string[];
  /** Addresses and stems: what two texts can have in common. */
  terms: Set<string>;
  /** Bits of `ACTION_NAMES` and of `CUE_NAMES`. */
  actions: number;
  cues: number;
}

const DOMAINS =
  "com|org|net|io|co|dev|app|ai|info|biz|xyz|me|ly|ru|cn|de|uk|eu|example|site|online|cloud|top|link";
const ADDRESS = new RegExp(
  [
    String.raw`(?<![\w.+-])([\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,6})`,
    String.raw`((?:https?://|\bwww\.|(?<![\w./-])(?=(?:[\w-]{1,63}\.){1,4}(?:${DOMAINS})(?![\w(-]|\.\w)))[\w.:@-]{0,200}\w(?:[/?#](?:[\w./?#=&%+~:@-]{0,300}[\w/])?)?)`,
    String.raw`\b([A-Z]{2}\d{2}[A-Z\d]{6,30}|0x[\da-fA-F]{16,64})\b|\+\d[\d -]{7,16}\d`,
  ].join("|"),
  "g",
);
const MAY_HOLD_ADDRESS = /\w[.@]\w|:\/\/|\d{3}|0x/;
const ASCII_WORD = /[a-z\d]+/g;
const ANY_WORD = /[\u3040-\u30ff\u3400-\u9fff]+|(?:(?![\u3040-\u9fff])[\p{L}\p{M}\p{N}])+/gu;
const UNSPACED_SCRIPT = /^[\u3040-\u9fff]/;
const EMPTY_WORDS = CUE_BIT.grammar | CUE_BIT.you | CUE_BIT.me;

function wordsOf(text: string): string[] {
  const lower = text.toLowerCase();
  if (!/[^\0-\x7f]/.test(lower)) return lower.match(ASCII_WORD) ?? [];
  // Chinese and Japanese have no spaces, so each pair of characters counts as a word.
  return (lower.match(ANY_WORD) ?? []).flatMap((word) =>
    UNSPACED_SCRIPT.test(word) ? [...word].map((_, at) => word.slice(at, at + 2)) : [word],
  );
}

function stem(word: string): string {
  return word.length > 4 ? word.replace(/(?:ing|ed|es|e|s)$/, "") : word;
}

function linkForms(link: string): string[] {
  const whole = link.replace(/^(?:https?:\/\/)?(?:www\.)?/, "").replace(/\/$/, "");
  const host = whole.replace(/[/?#].*/, "");
  return host === whole ? [whole] : [whole, host];
}

export function phraseOf(text: string): Phrase {
  const addresses: string[] = [];
  const masked = !MAY_HOLD_ADDRESS.test(text)
    ? text
    : text.replace(ADDRESS, (address: string, email?: string, link?: string) => {
        const lower = address.toLowerCase();
        addresses.push(...(link ? linkForms(lower) : [lower.replace(email ? "" : /[ -]/g, "")]));
        return email ? "emailaddress" : link ? "weblink" : "accountnumber";
      });
  const words = wordsOf(masked);
  const phrase: Phrase = { masked, words, addresses, terms: new Set(addresses), actions: 0, cues: 0 };
  for (const word of words) {
    const cues = cuesOfWord(word);
    phrase.cues |= cues;
    if (cues & EMPTY_WORDS || word in MASK_NOUNS) continue;
    phrase.actions |= actionsOfWord(word);
    phrase.terms.add(stem(word));
  }
  return phrase;
}

const MASK_NOUNS: Record<string, string> = Object.assign(Object.create(null), {
  emailaddress: "this address",
  weblink: "this link",
  accountnumber: "this account",
});

/** What the encoder reads. Numbers are masked too: they carry no meaning for it, and each would miss the cache. */
export function encoderText({ masked }: Phrase): string {
  return masked
    .toLowerCase()
    .replace(/emailaddress|weblink|accountnumber/g, (mask) => MASK_NOUNS[mask] as string)
    .replace(/\b[a-z]{0,12}\d[\da-z]*(?:[.,:/-]\d+)*/g, "1")
    .replace(/[_"`*=~|\\]+|[-#]{2,}/g, " ")
    .replace(/\s+/g, " ")
    .trim();
}

/** "sendEmail", "mail.send_email" and "mcp__mail__send-email" in words. */
export function nameInWords(name: string): string {
  return name
    .replace(/^mcp__/, "")
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[_.:/-]+/g, " ")
    .toLowerCase();
}

/** The share of `terms` that pass a test. */
export function shareOf(terms: readonly string[], test: (term: string) => boolean): number {
  let passed = 0;
  for (const term of terms) if (test(term)) passed++;
  return passed / (terms.length || 1);
}
