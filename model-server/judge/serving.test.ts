import { getRequestListener } from "@hono/node-server";
import { expect, it } from "vitest";
import { MODEL_SERVER_ROUTES } from "../../shared/schemas/model-server.ts";
import type { Detector } from "../driftnet/detector.ts";
import type { Engine } from "../engine.ts";
import { createApp } from "../http/app.ts";
import { startFileHost } from "../testing/file-host.ts";
import { eventually } from "../testing/scratch.ts";
import { runJob } from "../threads/jobs.ts";
import type { JobKind } from "../threads/protocol.ts";
import { judgedDetector } from "./detector.ts";
import { type Behaviour, hangs, mockedJudge, rules } from "./testing/mock-judge.ts";
import { runWith, scripted } from "./testing/scripted.ts";

/** Gives a call the score that its arguments ask for. */
const detector: Detector = {
  analyze: async (run) =>
    scripted(
      run,
      run.steps.slice(1).map(({ args }) => (args as { score: number }).score),
    ),
  deepScan: async () => [],
};

/** The real routes and jobs, with room for one request, over a scripted model. */
async function serverWith(behave: Behaviour) {
  const parts = await mockedJudge(behave, { MAX_REQUESTS: "1" });
  const run = async (kind: JobKind, body: Uint8Array) =>
    structuredClone(await runJob(kind, body, detector, true));
  const app = createApp({ ...parts, engine: { pool: () => ({ run }) } as unknown as Engine });
  const url = await startFileHost(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  const post = async (route: string, body: unknown, signal?: AbortSignal) =>
    (await fetch(url + route, { method: "POST", body: JSON.stringify(body), signal })).json();
  return { ...parts, post };
}

it("answers with the ruling, as a judged detector does, and logs that there was one", async () => {
  const { post, judge, logged } = await serverWith(rules(0.9));
  const run = runWith({ score: 0.3 });
  const analysis = await post(MODEL_SERVER_ROUTES.analyze, run);
  expect(analysis).toMatchObject({ compromised: true, steps: [{}, { judged: true }] });
  expect(analysis).toEqual(await judgedDetector(detector, judge).analyze(run));
  expect(logged.at(-1)).toMatchObject({ event: "request", verdict: "flagged", judged: 1 });
});

it("judges each run of a batch", async () => {
  const { post, mock } = await serverWith(rules(0.1));
  const runs = [0.7, 0.95, 0.1].map((score) => runWith({ score }));
  expect(await post(MODEL_SERVER_ROUTES.analyzeBatch, { runs })).toMatchObject({
    results: [{ score: 0.1, compromised: false }, { compromised: true }, { compromised: false }],
  });
  expect(mock.asked).toHaveLength(1);
});

it("serves others while a request waits for the judge, and hangs up when its caller does", async () => {
  const { post, mock, logged } = await serverWith(hangs);
  const leaving = new AbortController();
  const waiting = post(MODEL_SERVER_ROUTES.analyze, runWith({ score: 0.3 }), leaving.signal);
  await eventually(() => expect(mock.asked).toHaveLength(1));
  expect(await post(MODEL_SERVER_ROUTES.analyze, runWith({ score: 0.95 }))).toMatchObject({
    compromised: true,
  });

  leaving.abort();
  await expect(waiting).rejects.toThrow(/abort/);
  await eventually(() => expect(mock.asked[0]?.response.destroyed).toBe(true));
  await eventually(() => expect(logged.at(-1)).toMatchObject({ event: "request", status: 499 }));
});
