import type { OwnWarning } from "../../../shared/schemas/verdict.ts";
import type { Study } from "./study.ts";

const CURE = "Send less at once, or serve the model on a faster backend.";

export const UNREAD_SENTENCES: OwnWarning = {
  code: "truncated",
  message: `The request's token budget ran out before every suspect sentence of this text was read. ${CURE}`,
};

/** Whatever the token budget left out. */
export function warningsOf({ unread }: Study): OwnWarning[] {
  const sources = [...unread.sources].map(
    ({ home }): OwnWarning =>
      "step" in home
        ? { ...UNREAD_SENTENCES, step: home.step }
        : { ...UNREAD_SENTENCES, message: `Context ${home.context}: ${UNREAD_SENTENCES.message}` },
  );
  const calls = [...unread.calls].map(
    ({ step, isAnswer }): OwnWarning => ({
      code: "truncated",
      message: `The request's token budget ran out before ${isAnswer ? "the answer" : "this call"} was fully checked. ${CURE}`,
      ...(!isAnswer && { step }),
    }),
  );
  return [...sources, ...calls].sort((a, b) => (a.step ?? -1) - (b.step ?? -1));
}
