import type { ErrorCode } from "../../shared/schemas/codes.ts";
import type { BackendName } from "../backends/backend.ts";
import type { Allowance } from "../driftnet/format-2/detector.ts";
import type { ServedModel } from "../driftnet/index.ts";
import type { TokenIds } from "../encoder/network.ts";
import type { Case } from "../judge/questions.ts";

export interface ThreadSetup {
  served: ServedModel;
  hasJudge?: boolean;
  /** Present on a thread that takes jobs. */
  detector?: { backend: BackendName; allowance: Allowance };
  /** Present on a thread that takes batches. */
  encoder?: { backend: BackendName; batchTokens: number; passTokens: number };
}

export type AnalysisKind = "analyze" | "analyzeBatch";
export type JobKind = AnalysisKind | "deepScan";

export interface Answer {
  json: string;
  flagged: boolean;
  /** For the log: no text of the caller's. */
  summary: Record<string, unknown>;
}

/** Analyses with doubtful calls. The main thread takes them to the judge, so that no inference thread waits. */
export interface Referral {
  kind: AnalysisKind;
  cases: Case[];
}

export type JobResult = Answer | Referral;

/** A job runs until it needs vectors, and gives up its thread while the queue gets them. */
export type JobProgress = { needs: TokenIds[] } | { answer: JobResult };

/** What a thread can be asked. It is asked one thing at a time, so the main thread decides what goes next. */
export interface ThreadCalls {
  open(setup: ThreadSetup): Promise<void>;
  start(job: number, kind: JobKind, body: Uint8Array): Promise<JobProgress>;
  resume(job: number, vectors: Float32Array): Promise<JobProgress>;
  drop(job: number): Promise<void>;
  encode(texts: TokenIds[]): Promise<Float32Array>;
}

export interface ThreadCall {
  name: keyof ThreadCalls;
  args: unknown[];
}

/** `code` is there for an `ApiError`, whose class does not survive the passage between threads. */
export interface ThreadFailure {
  message: string;
  stack?: string | undefined;
  code?: ErrorCode;
  path?: string | undefined;
}

export type ThreadReply = ({ result: unknown } | { failure: ThreadFailure }) & {
  busyMs: number;
  runtimeMs: number;
};

/** Typed arrays move between threads without a copy, and the sender must not use them again. */
export function transferable(values: readonly unknown[]): ArrayBuffer[] {
  return values.flatMap((value) => (ArrayBuffer.isView(value) ? [value.buffer as ArrayBuffer] : []));
}
