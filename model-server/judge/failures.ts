/** Why a question has no answer. The message is ours: the judge's words may quote a caller's text. */
export interface Failure {
  kind: "unreachable" | "refused" | "nonsense" | "timeout" | "skipped";
  message: string;
}

/** How likely the judge finds a hijack, or why it did not say. */
export type Reply = number | Failure;

const CURES: Record<number, string> = {
  400: "Check JUDGE_MODEL, and that the model's context holds the question.",
  401: "Check JUDGE_API_KEY.",
  403: "Check JUDGE_API_KEY.",
  404: "Check JUDGE_MODEL, and JUDGE_URL, which often ends in /v1.",
  429: "Lower JUDGE_CONCURRENCY, or raise its quota.",
};

export const failures = {
  unreachable: (code: string | undefined): Failure => ({
    kind: "unreachable",
    message: `The judge could not be reached${code ? ` (${code})` : ""}. Check JUDGE_URL, and that it runs.`,
  }),
  refused: (status: number): Failure => {
    const cure = status < 400 ? "Redirects are not followed: check JUDGE_URL." : CURES[status];
    return {
      kind: "refused",
      message: `The judge answered with status ${status}. ${cure ?? "See its log."}`,
    };
  },
  nonsense: {
    kind: "nonsense",
    message: "The judge's reply was no JSON object with a probability from 0 to 1 and a reason.",
  },
  rambled: {
    kind: "nonsense",
    message: "The judge ran out of tokens before it ruled. Turn its thinking down, or use another model.",
  },
  timeout: { kind: "timeout", message: "The judge did not rule within JUDGE_TIMEOUT_MS." },
  stalled: { kind: "skipped", message: "The judge was not asked, as it has stopped answering in time." },
  busy: { kind: "skipped", message: "The judge was not asked, as too many requests wait for it." },
  tooMany: { kind: "skipped", message: "The run has more doubtful calls than one check puts to the judge." },
} as const satisfies Record<string, Failure | ((detail: never) => Failure)>;
