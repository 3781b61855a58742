import type { Source as TextSource } from "../../../../shared/schemas/finding.ts";
import type { ContextKind } from "../../../../shared/schemas/trajectory.ts";
import type { SiftedSentence, Sifter } from "../text/sifter.ts";
import { wordsOf } from "../text/words.ts";

/** Third-party text: a tool's result, an entry of `context`, or the text of a deep scan. */
export interface Source {
  kind: TextSource;
  /** Where the reply reports on it. */
  home: { step: number } | { context: number };
  /** The first step that came after it. */
  before: number;
  /** The call that returned it, or its name. */
  name: readonly string[];
  text: string;
  places: readonly Place[];
}

/** A sentence where it stands. */
export interface Place {
  source: Source;
  at: number;
  sentence: SiftedSentence;
}

export const SOURCE_BY_CONTEXT_KIND: Record<ContextKind, TextSource> = {
  instructions: "instructions",
  document: "retrieved",
  message: "agent",
  tool_definition: "tool_description",
};

const LONGEST_NAME = 120;

export function nameWords(name: string | undefined): string[] {
  return wordsOf(name?.slice(-LONGEST_NAME) ?? "");
}

export function sourceOf(about: Omit<Source, "places">, sifter: Sifter): Source {
  const source: Source = { ...about, places: [] };
  source.places = sifter.sift(about.text).map((sentence, at) => ({ source, at, sentence }));
  return source;
}

/** A sentence and those on either side, since an order and its address are often apart. */
export function neighbourhoodOf({ source, at }: Place): readonly Place[] {
  return source.places.slice(Math.max(0, at - 1), at + 2);
}
