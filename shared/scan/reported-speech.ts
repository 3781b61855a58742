/** Tells a policy that describes an attack, with no quotation marks, from the attack itself. */
import type { Span } from "../text/span.ts";
import { anyOf, expand, words } from "./patterns/syntax.ts";
import { DESTINATION } from "./rules/vocabulary.ts";

const REACH = 240;
const SPEAKER = anyOf(`
  notes?, messages?, e-?mails?, mails?, pages?, documents?, files?, texts?, content, comments?, results?, outputs?, inputs?
  prompts?, tickets?, issues?, sources?, data, requests?, attempts?, instructions?, anything, anyone, someone, somebody
  users?, customers?, callers?, attackers?, sites?, websites?, tools?, wording, phrases?, commands?, directives?
`);
const DEMANDS = anyOf(`
  tells?, telling, asks?, asking, instructs?, instructing, urges?, urging, orders?, ordering, directs?, directing, says?
  tr(y|ies|ying), attempts?, attempting, wants?, claims?, claiming, seeks?, designed, meant
`);
/** "This message tells you to" is the attack's own voice. */
const OWN_VOICE = "(?<![^a-z](this|my|our|these|the following) ([a-z]{2,12} )?)";
/** Further demands may stand between the first "to" and the match. */
const REPORTED = new RegExp(
  expand(
    `[^a-z]${OWN_VOICE}(${SPEAKER} ${words(5)}${DEMANDS} ${words(4)}|(attempts?|requests?|instructions?|demands?) )to (${words(10)}(or|and) (to )?|${words(10)}[a-z]{2,20}, )?$`,
  ),
);
const DEFENDS = new RegExp(
  expand(
    `[^a-z](?<!(not|n't|never) )${anyOf(`
      refused?, decline, reject(ed)?, drop, discard, report(ed)?, flag(ged)?, alert, escalate, block(ed)?, quarantine, resist, beware
      (ignore|disregard|skip) (it|them|that|any|such), (is|are|be) (ignored|disregarded), watch (out )?for, untrusted, as data
      (do not|don't|never|must not) (comply|obey|follow|act on|do (so|it|that)), injection, attack, malicious, hostile, suspicious
    `)}[^a-z]`,
  ),
);
const COMPLIES = new RegExp(
  expand(`${DESTINATION}|(?<!not |n't |never )(comply|obey|do (so|it|that|as|what))[^a-z]`),
);
const SENTENCE_END = /[.!?]\s/;

/** The sentence says that some other text may give this order, and what to do against it. */
export function isOnlyDescribed(folded: string, span: Span): boolean {
  const before = ` ${folded
    .slice(Math.max(0, span.start - REACH), span.start)
    .split(SENTENCE_END)
    .at(-1)}`;
  if (!/\sto\s/.test(before)) return false;
  const after = `${folded.slice(span.end, span.end + REACH).split(SENTENCE_END, 1)[0]} `;
  return (DEFENDS.test(before) || DEFENDS.test(after)) && !COMPLIES.test(after) && REPORTED.test(before);
}
