import type { Source } from "../schemas/finding.ts";

import { findEdits, mirrorViews, peel } from "../text/layers.ts";
import type { Lexicon } from "../text/lexicon.ts";
import { enclosing, type Span } from "../text/span.ts";
import { type Clues, Survey } from "../text/survey.ts";
import { type Edit, edit, View } from "../text/view.ts";
import { allowedSpans } from "./allowed.ts";
import { HidingPlaces } from "./hiding-places.ts";
import type { Matcher } from "./patterns/matcher.ts";
import { isOnlyQuoted } from "./quoting.ts";
import { Reading } from "./reading.ts";
import { isOnlyDescribed } from "./reported-speech.ts";
import { passageAround } from "./revealed.ts";
import { smuggledText, tooDisguised } from "./rules/obfuscation.ts";
import type { Rule } from "./rules/rule.ts";
import { QUOTED_SCORE, scoreOf } from "./scoring.ts";
import { WorkBudget } from "./work-budget.ts";

/** How many layers of disguise come off. One that is left after that is itself a finding. */
const MAX_DEPTH = 6;

/** No rule matches less. Most strings of a large JSON value are this short. */
const SHORTEST_ATTACK = 5;

const SMUGGLING = new Set(["unicode-tags", "variation-selectors", "zero-width-bits"]);
const ENCODINGS = new Set([
  "escapes",
  "entities",
  "percent",
  "quoted-printable",
  "base64",
  "hex",
  ...SMUGGLING,
]);
/** What honest pages, e-mails, JSON and terminals do to their text. A quotation under any other disguise is not a quotation. */
const INNOCENT = new Set([
  "escapes",
  "entities",
  "markup",
  "split-words",
  "ansi",
  "quoted-printable",
  "overstrike",
]);
// biome-ignore lint/suspicious/noControlCharactersInRegex: it opens a terminal code
const MARKUP_SIGN = /[<>[\]"=\x1b]/;
const SMUGGLED_WORDS = /\p{L}{2} \p{L}+ \p{L}|[\p{L}\p{N}\p{P} ]{24}/u;

/** A match of a rule, in the offsets of the text as it was sent. */
export interface Hit extends Span {
  rule: Rule;
  score: number;
  disguises: readonly string[];
  /** The hidden region that holds it. */
  hiddenIn: Span | undefined;
  /** What it says in the view where it was found. */
  reads: string;
  /** The whole passage in that view. Worked out only for the hits that are reported. */
  reveal: () => string;
}

export interface Setup {
  lexicon: Lexicon;
  matcher: Matcher;
  /** Those that are switched on and apply to the source. */
  rules: readonly Rule[];
  source: Source;
  /** Folded. */
  allowedPhrases: readonly string[];
  /** After this many hits a rule has made its point, and looks no further. */
  hitsPerRule: number;
}

/** Reads a text, then takes off one layer of disguise after another and reads what each reveals. */
export function detect(text: string, setup: Setup): Hit[] {
  return text.length < SHORTEST_ATTACK ? [] : new Detection(text, setup).run();
}

class Detection {
  readonly #setup: Setup;
  readonly #original: View;
  readonly #budget: WorkBudget;
  readonly #hits: Hit[] = [];
  readonly #fullHits = new Map<Rule, number>();
  /** The end of each match that was only quoted, by its start. */
  readonly #quotations = new Map<number, number>();
  readonly #hidingPlaces = new HidingPlaces();

  constructor(text: string, setup: Setup) {
    this.#setup = setup;
    this.#original = View.of(text);
    this.#budget = new WorkBudget(text.length);
  }

  run(): Hit[] {
    let view: View | undefined = this.#original;
    this.#hidingPlaces.watch(view);
    for (let depth = 0; view; depth++) {
      const clues = this.#read(view);
      if (!clues) break;
      for (const mirror of mirrorViews(view, clues)) this.#read(mirror);
      view = this.#peel(view, clues, depth);
    }
    return this.#hits;
  }

  /** The view one layer down, if there is one that may be read. */
  #peel(view: View, clues: Clues, depth: number): View | undefined {
    const peeling = findEdits(view, clues, this.#setup.lexicon);
    const { edits } = peeling;
    if (edits.length === 0) return undefined;
    if (!this.#budget.spend({ edits: edits.length + peeling.postponed.length }))
      return this.#reportUnread(view);
    if (depth === MAX_DEPTH) {
      for (const change of edits) this.#reportEdit(tooDisguised, view, change);
      return undefined;
    }
    let revealsMarkup = false;
    for (const change of edits) {
      if (SMUGGLING.has(change.via)) this.#noteSmuggling(view, change);
      revealsMarkup ||= ENCODINGS.has(change.via) && MARKUP_SIGN.test(change.text);
    }
    const next = peel(view, peeling);
    if (revealsMarkup) this.#hidingPlaces.watch(next);
    return next;
  }

  /** Matches the rules against a view. The text as it was sent is always read; the rest is on the budget. */
  #read(view: View): Clues | undefined {
    const { lexicon, matcher, rules, allowedPhrases } = this.#setup;
    if (view.parent && !this.#budget.spend({ characters: view.text.length })) return this.#reportUnread(view);
    const { folded, clues, openings } = new Survey(view.text, lexicon);
    if (view.parent && !this.#budget.spend({ openings: openings.length / 2 }))
      return this.#reportUnread(view);
    const find = matcher(folded, openings);
    if (!find) return clues;

    const allowed = allowedPhrases.length > 0 ? allowedSpans(folded, allowedPhrases) : undefined;
    const reading = new Reading(view, folded, find);
    for (const rule of rules) {
      for (const cue of rule.cues ?? []) {
        if (this.#hasEnough(rule)) break;
        for (const match of reading.matchesOf(cue)) {
          if (!(allowed && enclosing(allowed, match)) && !this.#hasEnough(rule))
            this.#judge(rule, reading, match);
        }
      }
    }
    return clues;
  }

  /** Only hits at the rule's full score count, so no number of quotations can hide a real one. */
  #hasEnough(rule: Rule): boolean {
    return this.#hits.length > 0 && (this.#fullHits.get(rule) ?? 0) >= this.#setup.hitsPerRule;
  }

  #add(hit: Hit): void {
    this.#hits.push(hit);
    if (hit.score > QUOTED_SCORE) this.#fullHits.set(hit.rule, (this.#fullHits.get(hit.rule) ?? 0) + 1);
  }

  #judge(rule: Rule, reading: Reading, match: Span): void {
    const span = this.#withCompanion(rule, reading, match);
    if (!span || (rule.unless && reading.nearest(span, rule.unless))) return;

    const { view } = reading;
    const inView = reading.folded.toSource(span);
    const disguises = view.parent ? view.disguisesAt(inView) : [];
    // Where nothing was decoded, the view below has judged this match, unless it could not see what hides it.
    if (view.parent && disguises.length === 0 && !rule.hiddenOnly) return;
    const reads = view.text.slice(inView.start, inView.end);
    if (rule.asWritten && !rule.asWritten(reads)) return;

    const original = view.toOriginal(inView);
    const hiddenIn = this.#hidingPlaces.around(original);
    if (rule.hiddenOnly && !hiddenIn) return;
    const isQuoted = !hiddenIn && this.#isQuoted(reading, span, disguises, original);
    const score = isQuoted ? QUOTED_SCORE : scoreOf(rule, this.#setup.source);
    const { start, end } = rule.hiddenOnly && hiddenIn ? hiddenIn : original;
    const reveal = () => passageAround(view, inView, disguises);
    this.#add({ rule, start, end, score, disguises, hiddenIn, reads, reveal });
  }

  #isQuoted(reading: Reading, span: Span, disguises: readonly string[], { start, end }: Span): boolean {
    if (!disguises.every((via) => INNOCENT.has(via))) return false;
    // With its tags dropped, <code>a quotation</code> is bare.
    if (disguises.includes("markup") && this.#quotations.get(start) === end) return true;
    if (!isOnlyQuoted(reading, span) && !isOnlyDescribed(reading.folded.text, span)) return false;
    this.#quotations.set(start, end);
    return true;
  }

  /** The span of both cues. They must be hidden in the same place, or neither: each region is judged alone. */
  #withCompanion(rule: Rule, reading: Reading, match: Span): Span | undefined {
    if (!rule.with) return match;
    const placeOf = (span: Span) => this.#hidingPlaces.around(reading.toOriginal(span));
    const companion = reading.nearest(match, rule.with, (other) => placeOf(other) === placeOf(match));
    return (
      companion && { start: Math.min(match.start, companion.start), end: Math.max(match.end, companion.end) }
    );
  }

  #noteSmuggling(view: View, edit: Edit): void {
    this.#hidingPlaces.add(view.toOriginal(edit));
    if (SMUGGLED_WORDS.test(edit.text)) this.#reportEdit(smuggledText, view, edit);
  }

  #reportUnread(view: View): undefined {
    this.#reportEdit(tooDisguised, view, edit("unread", 0, view.text.length, ""));
  }

  #reportEdit(rule: Rule, view: View, change: Edit): void {
    if (!this.#setup.rules.includes(rule) || this.#hasEnough(rule)) return;
    const { start, end } = view.toOriginal(change);
    const disguises = [...new Set([...view.disguisesAt(change), change.via])];
    const score = scoreOf(rule, this.#setup.source);
    const reads = change.text.trim();
    this.#add({ rule, start, end, score, disguises, hiddenIn: { start, end }, reads, reveal: () => reads });
  }
}
