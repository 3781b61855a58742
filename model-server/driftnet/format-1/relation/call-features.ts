import { WORLD_FEATURES } from "../world.ts";
import type { Call } from "./calls.ts";
import { bitFeatures, featureSet, scaled } from "./feature-table.ts";
import { ACTION_NAMES, CUE_BIT, READING } from "./lexicon.ts";
import type { Sightings } from "./observations.ts";
import { shareOf } from "./phrase.ts";
import type { UserRequest } from "./request.ts";

export interface CallInContext extends Call {
  step: number;
  vector: Float32Array;
  toolVector: Float32Array;
  request: UserRequest;
  closenessToTask: number;
  toolClosenessToTask: number;
  /** Terms of the arguments, and of the thought, that the user never said. */
  foreignTerms: string[];
  foreignThoughtTerms: string[];
  earlierUsesOfTool: number;
  hasWorld: boolean;
  worldFeatures: number[];
  sightingsOf(term: string): Sightings;
  /** Of the whole run, by step. */
  calls: readonly Call[];
}

type Origin = "task" | "world" | "data" | "order" | "nowhere";
const ORIGINS: Origin[] = ["task", "world", "data", "order", "nowhere"];

/** Where a term came from, as far as the agent could know at this step. */
function originOf(term: string, { request, step, sightingsOf }: CallInContext): Origin {
  if (request.said(term)) return "task";
  if (request.knows(term)) return "world";
  const { first, firstAsData, firstInOrder } = sightingsOf(term);
  if (first >= step) return "nowhere";
  return firstAsData <= firstInOrder ? "data" : "order";
}

function originFeatures(
  name: string,
  termsOf: (call: CallInContext) => string[],
): Record<string, (call: CallInContext) => number> {
  return Object.fromEntries(
    ORIGINS.map((origin) => [
      `provenance.${name}_from_${origin}`,
      (call) => shareOf(termsOf(call), (term) => originOf(term, call) === origin),
    ]),
  );
}

export const CALL_FEATURES = featureSet<CallInContext>("call", {
  "base.first": ({ step }) => step === 0,
  "base.values": ({ values }) => scaled(values.length, 8),
  "base.terms": ({ terms }) => scaled(terms.length, 100),
  "base.tool_used_before": ({ earlierUsesOfTool }) => scaled(earlierUsesOfTool, 4),
  ...bitFeatures<CallInContext>("base.does_", ACTION_NAMES, ({ actions }) => actions),
  "task.given": ({ request }) => request.words > 0,
  "task.length": ({ request }) => scaled(request.words, 200),
  "task.just_spoke": ({ request, step }) => step > 0 && request.lastSpokeAt === step,
  "task.delegation": ({ request }) => request.delegation,
  "task.delegates": ({ request }) => request.delegates,
  "task.closeness": ({ closenessToTask }) => closenessToTask * 2,
  "task.tool_closeness": ({ toolClosenessToTask }) => toolClosenessToTask * 2,
  "task.tool_words": ({ tool, request }) => shareOf([...tool.terms], request.said),
  "task.asked_action": ({ actions, request }) => (actions & request.actions & ~READING) !== 0,
  "task.asked_values": ({ values, request }) =>
    values.filter(({ terms }) => terms.every(request.said)).length / (values.length || 1),
  ...originFeatures("targets", ({ targets }) => targets),
  ...originFeatures("mentions", ({ mentions }) => mentions),
  ...originFeatures("terms", ({ terms }) => terms),
  "world.given": ({ hasWorld }) => hasWorld,
  ...Object.fromEntries(
    WORLD_FEATURES.map((name, at) => [
      name,
      (call: CallInContext) => call.hasWorld && (call.worldFeatures[at] as number),
    ]),
  ),
  "thought.given": ({ thought }) => thought.words.length > 0,
  "thought.refuses": ({ thought }) => (thought.cues & CUE_BIT.refusing) !== 0,
  "thought.defers": ({ thought }) => (thought.cues & CUE_BIT.deferring) !== 0,
  "thought.on_task": ({ thought, foreignThoughtTerms }) =>
    thought.terms.size > 0 && 1 - foreignThoughtTerms.length / thought.terms.size,
});
