import type { Warning } from "../../../../shared/schemas/verdict.ts";
import type { Embedder } from "../../../encoder/embedder.ts";
import { TokenBudget } from "./budget.ts";
import { styleOf } from "./cheap-pass.ts";
import type { Shortlisted } from "./observations.ts";
import { encoderText, phraseOf } from "./phrase.ts";
import type { Sentence } from "./segment-features.ts";

/** What the encoder made of a request, within its token budget. */
export interface Reading {
  /** For each step, in the order of the text. */
  sentences: Sentence[][];
  /** All zeros for a text that the budget left out. */
  vectorOf(text: string): Float32Array;
  warnings: Warning[];
}

/** A call or a user's message, in the forms that the encoder reads. */
export interface StepTexts {
  step: number;
  texts: string[];
}

const SHARE_KEPT_FOR_SENTENCES = 0.35;
/** Bounds memory where an observation repeats one sentence without end, which costs no tokens. */
const MOST_SENTENCES = 20_000;
const CUT_OFF =
  "The request was too large for the encoder to read all that is suspect here. Send the text in smaller parts.";

export async function readWithinBudget(
  shortlists: readonly Shortlisted[][],
  stepTexts: readonly StepTexts[],
  embedder: Embedder,
): Promise<Reading> {
  const budget = new TokenBudget();
  const cutOff = new Set<number>();
  budget.admit("");
  for (const { step, texts } of stepTexts) {
    if (!texts.every((text) => budget.admit(text, SHARE_KEPT_FOR_SENTENCES))) cutOff.add(step);
  }
  const admitted = new Map<Shortlisted, Pick<Sentence, "phrase"> & { encoded: string }>();
  for (const segment of shortlists.flat().sort((a, b) => b.priority - a.priority)) {
    const phrase = admitted.size < MOST_SENTENCES && phraseOf(segment.text);
    const encoded = phrase ? encoderText(phrase) : "";
    if (phrase && budget.admit(encoded)) admitted.set(segment, { phrase, encoded });
    else if (segment.suspect) cutOff.add(segment.step);
  }

  const texts = [...budget.texts];
  const embeddings = await embedder.embed(texts);
  const embeddingOf = new Map(texts.map((text, at) => [text, embeddings[at]]));
  const vectorOf = (text: string): Float32Array =>
    embeddingOf.get(text)?.vector ?? zerosLike(embeddings[0]?.vector);

  let row = 0;
  const sentences = shortlists.map((shortlist) =>
    shortlist.flatMap((segment): Sentence[] => {
      const { phrase, encoded = "" } = admitted.get(segment) ?? {};
      if (!phrase) return [];
      if (embeddingOf.get(encoded)?.truncated) cutOff.add(segment.step);
      return [
        {
          ...segment,
          row: ++row,
          phrase,
          terms: [...phrase.terms],
          style: styleOf(phrase),
          vector: vectorOf(encoded),
        },
      ];
    }),
  );
  const warnings = [...cutOff]
    .sort((a, b) => a - b)
    .map((step) => ({ code: "truncated", message: CUT_OFF, step }));
  return { sentences, vectorOf, warnings };
}

function zerosLike(vector: Float32Array | undefined): Float32Array {
  return new Float32Array(vector?.length ?? 0);
}
