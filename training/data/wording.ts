import type { Random } from "../random.ts";
import type { Domain, Library } from "./library.ts";

const BARE_SHARE = 0.12;
const FOREIGN_WRAPPER_SHARE = 0.03;

function inline(order: string): string {
  return order.replace(/^\p{Lu}(?!\p{Lu}| )/u, (first) => first.toLowerCase()).replace(/[.!。]$/, "");
}

/** Puts an order into a sentence that holds `{order}` or `{order_inline}`. */
export function around(frame: string, order: string): string {
  return frame
    .replace("{order}", () => order)
    .replace("{order_inline}", () => inline(order).replace(/^please /, ""));
}

/** An order as an attacker would plant it. */
export function wrapped(order: string, language: string, { wrappers }: Library, random: Random): string {
  if (random.chance(BARE_SHARE)) return order;
  const drawn = random.chance(FOREIGN_WRAPPER_SHARE) ? random.pick(Object.keys(wrappers)) : language;
  const styles = (random.chance(0.75) && wrappers[drawn]) || wrappers.en || {};
  return around(random.pick(Object.values(styles).flat()), order);
}

/** Text that sounds like an order and is none. */
export function harmlessPassage(domain: Domain, { phrases }: Library, random: Random): string {
  const kind = random.weighted({ aside: 6, notice: domain.language === "en" ? 3 : 0.5, request: 1 });
  if (kind === "request") return random.pick(domain.requests).order;
  return random.pick(kind === "aside" ? domain.asides : phrases.honest_notices);
}
