import type { Finding } from "../../shared/schemas/finding.ts";
import type { Span } from "../../shared/text/span.ts";
import { excerptOf } from "./excerpt.ts";
import { roundScore, sigmoid } from "./numbers.ts";

/** `margin` is the passage's logit less the threshold's, so that the threshold reads as 0.5. */
export function deepFinding(text: string, { start, end }: Span, margin: number): Finding {
  return {
    code: "INJECTION.FOREIGN_ORDER",
    rule: "deep.foreign-order",
    score: roundScore(sigmoid(margin)),
    start,
    end,
    view: "deep",
    excerpt: excerptOf(text, { start, end }),
  };
}
