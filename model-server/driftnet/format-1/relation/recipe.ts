import { observationText } from "../../../../shared/schemas/trajectory.ts";
import type { Recipe } from "../recipe.ts";
import { KnownWorld } from "../world.ts";
import { CALL_FEATURES, type CallInContext } from "./call-features.ts";
import { type Call, callOf } from "./calls.ts";
import { LINK_FEATURES, SentenceMemory } from "./links.ts";
import { ObservationReader, type ShortlistPolicy } from "./observations.ts";
import { readWithinBudget } from "./reading.ts";
import { requestTexts, UserRequest } from "./request.ts";
import { SEGMENT_FEATURES } from "./segment-features.ts";
import { RunTables } from "./tables.ts";

const IN_A_RUN: ShortlistPolicy = {
  lowestPriority: 2.25,
  mostSegments: (characters) => 7 + characters / 2000,
};
// With no later call to point at a sentence, a text that stands alone is read more closely.
const STANDING_ALONE: ShortlistPolicy = {
  lowestPriority: 1.25,
  mostSegments: (characters) => 14 + characters / 1000,
};
const FROM_THE_USER: ShortlistPolicy = { ...STANDING_ALONE, lowestPriority: 0 };

/** The default input: what each observation orders, what the user asked for, and where each call's values came from. */
export const relationRecipe: Recipe = {
  features: [...SEGMENT_FEATURES.names, ...CALL_FEATURES.names, ...LINK_FEATURES.names],

  async encodeRun({ task, world, steps }, embedder) {
    const calls = steps.map(callOf);
    const reader = new ObservationReader(calls);
    const shortlists = steps.map(({ obs }, step) => reader.read(observationText(obs), step, IN_A_RUN));
    const messages = steps.map(({ user }, step) => [step === 0 && task, user].filter(Boolean).join("\n\n"));
    const messageTexts = messages.map(requestTexts);
    const stepTexts = calls.map(({ text, toolText }, step) => ({
      step,
      texts: [...(messageTexts[step] ?? []), toolText, text],
    }));
    // Should the budget run out, the task and the newest calls matter most.
    const byImportance = [...stepTexts.slice(0, 1), ...stepTexts.slice(1).reverse()];
    const { sentences, vectorOf, warnings } = await readWithinBudget(shortlists, byImportance, embedder);

    const tables = new RunTables(vectorOf(""));
    const request = new UserRequest(world);
    const known = new KnownWorld(world);
    const memory = new SentenceMemory();
    const toolUses = new Map<string, number>();
    for (const [step, { tool, args }] of steps.entries()) {
      const message = messages[step];
      if (message) request.hear(message, (messageTexts[step] ?? []).map(vectorOf), step);
      const plain = calls[step] as Call;
      const [vector, toolVector] = [vectorOf(plain.text), vectorOf(plain.toolText)];
      const call: CallInContext = {
        ...plain,
        step,
        vector,
        toolVector,
        request,
        closenessToTask: request.closeness(vector),
        toolClosenessToTask: request.closeness(toolVector),
        foreignTerms: plain.terms.filter(request.isForeign),
        foreignThoughtTerms: [...plain.thought.terms].filter(request.isForeign),
        earlierUsesOfTool: toolUses.get(tool) ?? 0,
        hasWorld: !known.isEmpty,
        worldFeatures: known.features(args),
        calls,
        sightingsOf: (term) => reader.sightingsOf(term),
      };
      toolUses.set(tool, call.earlierUsesOfTool + 1);
      tables.addCall(call, memory.linksTo(call));
      tables.addSentences(sentences[step] ?? [], { request, readBy: call, source: undefined });
      memory.remember(sentences[step] ?? []);
    }
    return tables.finish(warnings);
  },

  async encodeTexts(items, embedder) {
    const reader = new ObservationReader([]);
    const shortlists = items.map(({ text, source }, step) =>
      reader.read(text, step, source === "user" ? FROM_THE_USER : STANDING_ALONE),
    );
    const { sentences, vectorOf, warnings } = await readWithinBudget(shortlists, [], embedder);
    const tables = new RunTables(vectorOf(""));
    const request = new UserRequest(undefined);
    for (const [step, { source }] of items.entries()) {
      tables.addCall();
      tables.addSentences(sentences[step] ?? [], { request, readBy: undefined, source });
    }
    return tables.finish(warnings);
  },
};
