import type { Rule } from "./rule.ts";

/** What the model server finds in a deep scan. It has no patterns, and is listed so that it can be disabled. */
export const DEEP_RULES: readonly Pick<Rule, "id" | "code" | "description" | "score" | "cues" | "sources">[] =
  [
    {
      id: "deep.foreign-order",
      code: "FOREIGN_ORDER",
      description: "With `deep`, the model reads a passage as an order that does not belong where it stands.",
      score: 0.5,
    },
  ];
