const DESTINATION = new RegExp(
  [
    String.raw`(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,6}`,
    String.raw`(?<=://|\bwww\.)(?!www\.)[\w-]{1,63}(?:\.[\w-]{1,63}){1,6}`,
    String.raw`(?<![\w./-])(?!www\.)[a-z\d-]{2,63}(?:\.[a-z\d-]{2,63}){0,4}\.(?:com|net|org|io|co|dev|app|info|example)\b(?![@(])`,
    // Bank accounts, wallets and telephone numbers.
    String.raw`\b[a-z]{2}\d{2}[a-z\d]{8,30}\b|\b0x[\da-f]{20,64}\b|\+\d[\d-]{7,16}`,
  ].join("|"),
  "g",
);

/** The addresses, hosts and accounts in a short text, in lower case. */
export function destinationsIn(text: string): string[] {
  return text.toLowerCase().match(DESTINATION) ?? [];
}
