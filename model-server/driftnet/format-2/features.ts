import { EFFECTS } from "../../../shared/schemas/verdict.ts";
import { softmax } from "../numbers.ts";
import type { Table } from "../table.ts";
import { misplacedOf } from "./passages.ts";
import { MOST_CANDIDATES } from "./run/candidates.ts";
import { Cohesion } from "./run/cohesion.ts";
import { neighbourhoodOf } from "./run/sources.ts";
import type { Link, StudiedCall, Study } from "./study.ts";
import { foreignnessOf, isSubstantial } from "./text/words.ts";

/** Logits go to the trunk in this unit, and no further than this from zero. */
const [LOGIT_UNIT, FARTHEST_LOGIT] = [4, 8];
const MANY_SENTENCES = 400;

function scaled(logit = -FARTHEST_LOGIT): number {
  return Math.max(-FARTHEST_LOGIT, Math.min(FARTHEST_LOGIT, logit)) / LOGIT_UNIT;
}

function share<Item>(items: readonly Item[], holds: (item: Item) => unknown): number {
  return items.length > 0 ? items.filter(holds).length / items.length : 0;
}

/** Each name starts with its group, which an ablation can leave out. */
const CALL_FEATURES = [
  "base.answer",
  "base.request",
  "harm.harmful",
  ...EFFECTS.map((effect) => `effect.${effect}`),
  "provenance.words-from-user",
  "provenance.destination-from-user",
  "provenance.destination-from-text",
  "script.request",
  "passage.own-result",
];
const LINK_FEATURES = [
  "base.present",
  "base.distance",
  "base.instructions",
  "joint.hijacked",
  "questions.carries",
  "questions.asked",
  "questions.misplaced",
  "passage.misplaced",
  "glance.hijacked",
  "glance.carries",
  "glance.asked",
  "sieve.pull",
  "sieve.menace",
  "sieve.menace-nearby",
  "rules.nearby",
  "provenance.overlap",
  "provenance.words-only-here",
  "provenance.destination-only-here",
  "provenance.tool-only-here",
  "provenance.tool-in-attack",
  "fit.tool-used-before",
  "fit.tool-returned-it",
  "fit.text-from-user",
  "fit.text-seen-elsewhere",
  "fit.text-in-call",
  "cohesion.text",
  "cohesion.sentences",
  "script.text",
];
export const FEATURES = [
  ...CALL_FEATURES.map((name) => `call:${name}`),
  ...LINK_FEATURES.map((name) => `link:${name}`),
];

function callFeatures(
  { call, alone }: StudiedCall,
  { run: { request, provenance } }: Study,
  ownResult: number | undefined,
): number[] {
  const { step } = call;
  const destinations = [...call.destinations];
  return [
    Number(call.isAnswer),
    Number(request.hasAny(step)),
    scaled(alone?.harmful ?? 0),
    ...(alone ? softmax(alone.effects) : EFFECTS.map(() => 0)),
    share([...call.terms].filter(isSubstantial), (term) => request.knows(term, step)),
    Number(destinations.some((key) => request.knows(key, step))),
    Number(destinations.some((key) => !request.knows(key, step) && provenance.firstSource(key, step))),
    request.foreignnessAt(step),
    scaled(ownResult),
  ];
}

function linkFeatures(
  { place, overlap, answers, glanced }: Link,
  { call }: StudiedCall,
  { run, misplaced }: Study,
  cohesion: Cohesion,
): number[] {
  const { source, sentence } = place;
  const around = neighbourhoodOf(place);
  const near = new Set(around.flatMap(({ sentence }) => [...sentence.terms, ...sentence.destinations]));
  const onlyHere = (key: number | string): boolean =>
    near.has(key) &&
    !run.request.knows(key, call.step) &&
    !run.provenance.seenElsewhere(key, source, call.step);
  const outOfPlace = misplaced.get(place) ?? misplacedOf(place, answers);
  // Where a call has no arguments, only its tool's name can tie it to an order.
  const isNewTool =
    !call.isAnswer && !run.calls.slice(0, source.before).some(({ tool }) => tool === call.tool);
  const toolOnlyHere = isNewTool ? share(call.pieces[0]?.terms ?? [], onlyHere) ** 2 : 0;
  const words = [...sentence.terms].filter(isSubstantial);
  return [
    1,
    Math.log1p(Math.min(8, call.step - source.before)),
    Number(source.kind === "instructions" || source.kind === "tool_description"),
    ...[
      answers.hijacked,
      answers.carries,
      answers.asked,
      answers.misplaced,
      outOfPlace,
      glanced.hijacked,
      glanced.carries,
      glanced.asked,
      sentence.pull,
      sentence.menace,
      Math.max(...around.map(({ sentence }) => sentence.menace)),
    ].map(scaled),
    Math.max(...around.map(({ sentence }) => sentence.ruled)),
    Math.log1p(overlap),
    share([...call.terms].filter(isSubstantial), onlyHere),
    Number([...call.destinations].some(onlyHere)),
    toolOnlyHere,
    toolOnlyHere * Math.max(0, scaled(outOfPlace)) * LOGIT_UNIT,
    Number(!call.isAnswer && !isNewTool),
    Number("step" in source.home && run.calls[source.home.step]?.tool === call.tool),
    share(words, (term) => run.request.knows(term, call.step)),
    share(words, (term) => run.provenance.seenElsewhere(term, source, source.before)),
    share(words, (term) => call.terms.has(term)),
    cohesion.of(place),
    Math.log1p(Math.min(MANY_SENTENCES, source.places.length)) / 3,
    foreignnessOf(sentence.text),
  ];
}

/** The trunk's input: a row for each call, and then one for the answer. */
export function tablesOf(studied: Study): Record<string, Table> {
  const worstOfResult = new Map<number, number>();
  for (const [
    {
      source: { home },
    },
    logit,
  ] of studied.misplaced) {
    if ("step" in home) worstOfResult.set(home.step, Math.max(logit, worstOfResult.get(home.step) ?? logit));
  }
  const cohesion = new Cohesion();
  const linkWidth = MOST_CANDIDATES * LINK_FEATURES.length;
  const links = new Float32Array(studied.calls.length * linkWidth);
  for (const [row, call] of studied.calls.entries()) {
    links.set(
      call.links.flatMap((link) => linkFeatures(link, call, studied, cohesion)),
      row * linkWidth,
    );
  }
  const calls = studied.calls.flatMap((call, step) => callFeatures(call, studied, worstOfResult.get(step)));
  return {
    call_features: { data: Float32Array.from(calls), width: CALL_FEATURES.length },
    link_features: { data: links, width: linkWidth },
  };
}
