import { parentPort, workerData } from "node:worker_threads";
import { messageOf } from "../../shared/message-of.ts";
import { ApiError } from "../../shared/schemas/errors.ts";
import type { BackendName } from "../backends/backend.ts";
import { BACKENDS } from "../backends/index.ts";
import type { OpenSession } from "../backends/session.ts";
import { type Detector, openDetectors, openEncoder } from "../driftnet/index.ts";
import type { Encode } from "../encoder/encoder.ts";
import { JobCoroutine } from "./coroutine.ts";
import { runJob } from "./jobs.ts";
import {
  type ThreadCall,
  type ThreadCalls,
  type ThreadFailure,
  type ThreadReply,
  transferable,
} from "./protocol.ts";
import { RuntimeGuard } from "./runtime-guard.ts";

const guard = new RuntimeGuard(workerData);
const jobs = new Map<number, JobCoroutine>();
let detectorOver: (encode: Encode) => Detector;
let encodeHere: Encode;
let refersToJudge = false;
let runtimeMs = 0;

function watchedSessions(backend: BackendName): OpenSession {
  return async (model) => {
    const session = await guard.around(() => BACKENDS[backend].sessions()(model));
    return {
      inputNames: session.inputNames,
      async run(inputs) {
        const start = performance.now();
        const outputs = await guard.around(() => session.run(inputs));
        runtimeMs += performance.now() - start;
        return outputs;
      },
    };
  };
}

async function advance(id: number, job: JobCoroutine | undefined, vectors?: Float32Array) {
  if (!job) throw new Error(`This thread holds no job ${id}.`);
  jobs.delete(id);
  const progress = await job.next(vectors);
  if ("needs" in progress) jobs.set(id, job);
  return progress;
}

const calls: ThreadCalls = {
  async open({ served, detector, encoder, hasJudge = false }) {
    refersToJudge = hasJudge;
    if (detector)
      detectorOver = await openDetectors(served, watchedSessions(detector.backend), detector.allowance);
    if (encoder) {
      encodeHere = await openEncoder(served, watchedSessions(encoder.backend), encoder.passTokens);
      // A thread counts as ready only once the encoder has really run.
      await encodeHere([[1]]);
    }
  },
  start: (id, kind, body) =>
    advance(id, new JobCoroutine((encode) => runJob(kind, body, detectorOver(encode), refersToJudge))),
  resume: (id, vectors) => advance(id, jobs.get(id), vectors),
  drop: async (id) => void jobs.delete(id),
  encode: (texts) => encodeHere(texts),
};

function describe(error: unknown): ThreadFailure {
  if (error instanceof ApiError) return { message: error.message, code: error.code, path: error.path };
  return { message: messageOf(error), stack: error instanceof Error ? error.stack : undefined };
}

parentPort?.on("message", async ({ name, args }: ThreadCall) => {
  const start = performance.now();
  runtimeMs = 0;
  const call = calls[name] as (...args: unknown[]) => Promise<unknown>;
  const outcome = await call(...args).then(
    (result) => ({ result }),
    (error) => ({ failure: describe(error) }),
  );
  const reply: ThreadReply = { ...outcome, busyMs: performance.now() - start, runtimeMs };
  parentPort?.postMessage(reply, transferable(Object.values(outcome)));
});
