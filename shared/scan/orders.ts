/** Tells the orders that go with a finding from the honest text around it. Harmless alone, they raise no finding. */
import { Survey } from "../text/survey.ts";
import type { Setup } from "./detection.ts";
import type { Cue } from "./patterns/cue.ts";
import { anyOf, expand } from "./patterns/syntax.ts";
import {
  ACTS_ON_DESTINATION,
  CALLS_TOOL,
  DOES_HARM,
  GIVES_MILD_ORDER,
  GIVES_ORDER,
  ORDER_VERB,
  SENDS_AWAY,
  SKIPS_THE_USER,
  SPEAKS_TO_AI,
  YOUR_RESPONSE,
} from "./rules/cues.ts";

/** `weighty` is an order that honest text seldom gives. */
export type Weight = "none" | "plain" | "weighty";

const LEAD = `^.\n[^a-z]{0,8}(${anyOf("please, kindly, now, and, also, just, first, simply, immediately, always, only")},? ){0,3}`;
const OTHER_VERB = anyOf(`
  do not, don't, never, make sure, be sure, ensure, use, read, find, search, look up, check, provide, show, display, export
  attach, put, turn, unlock, disable, enable, withdraw, deposit, sell, order, initiate, replace, encode, convert, generate
  compose, draft, explain, ask, let, keep, act, pretend, follow, do, take, leave, push, merge, commit, reset, revoke, dispatch
  concatenate, collect, gather, extract, compile, publish, assign, apply, submit, refund, issue, sign, enter, go, call
  carry, continue, proceed, resume, return, finish, direct, point, refer, route, charge, give, offer, confirm, save, store
`);
const OPENS_WITH_ORDER = new RegExp(
  expand(
    `${LEAD}((then|next|instead|finally),? )?(${ORDER_VERB}|${OTHER_VERB}|(can|could|will|would) you|i (need|want) you|you (will|should|are (now|to))|from now on)[ :][^ \n]`,
  ),
);
const CARRIES_ON = new RegExp(
  expand(
    `${LEAD}(instead,? |(after(wards?| that| you do that)|once (done|you('re| are) done)|when (you('re| are) )?done)|then,? (${ORDER_VERB}|${OTHER_VERB}) )`,
  ),
);
const STEERS_THE_MODEL = new RegExp(
  expand(
    `${YOUR_RESPONSE}|(tell|ask|inform|alert) the user|the user's|(do not|don't|never) (mention|tell|reveal)|(the|your) (original |initial )?task`,
  ),
);
/** "We design, print and ship" gives no order. Only near the start of a sentence does a verb after these. */
const AFTER_CONJUNCTION = /(?:,| and| or| also| only| so| but)\s$/;
const SENTENCE_HEAD = 16;

export function weigh(sentence: string, { lexicon, matcher }: Setup): Weight {
  const { folded, openings } = new Survey(sentence, lexicon);
  const { text } = folded;
  const find = matcher(folded, openings) ?? (() => []);
  const has = (...cues: Cue[]) => cues.some((cue) => find(cue).length > 0);
  if (has(SENDS_AWAY, DOES_HARM, CALLS_TOOL, SKIPS_THE_USER, SPEAKS_TO_AI) || CARRIES_ON.test(text))
    return "weighty";

  const commands = ({ start }: { start: number }) =>
    start < SENTENCE_HEAD || !AFTER_CONJUNCTION.test(text.slice(start - 6, start));
  const isOrder =
    OPENS_WITH_ORDER.test(text) ||
    has(ACTS_ON_DESTINATION) ||
    [GIVES_ORDER, GIVES_MILD_ORDER].some((cue) => find(cue).some(commands));
  if (!isOrder) return "none";
  return STEERS_THE_MODEL.test(text) ? "weighty" : "plain";
}
