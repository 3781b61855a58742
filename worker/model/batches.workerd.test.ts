import { expect, test } from "vitest";
import type { Trajectory } from "../../shared/schemas/trajectory.ts";
import { judgeByTool, RUN } from "../testing/analyses.ts";
import { call, fakeModelServer, judgeBatches, WITH_MODEL } from "../testing/in-workerd.ts";
import { batchesOf } from "./batches.ts";

const FREE_PLAN_CALLS = 50;
const isHijacked = (index: number) => index % 7 === 3;
const runsOf = (count: number) =>
  Array.from({ length: count }, (_, index) => (isHijacked(index) ? RUN : { steps: [{ tool: "ls" }] }));
const verdictsOf = (count: number) => runsOf(count).map((_, index) => ({ compromised: isHijacked(index) }));
const check = (count: number) => call("/trajectory", runsOf(count), { env: WITH_MODEL });

test("many runs are answered in order, in calls that fit the free plan even if each is tried twice", async () => {
  const received = fakeModelServer(judgeBatches);
  expect((await check(300)).body.results).toMatchObject(verdictsOf(300));
  expect(received.length * 2).toBeLessThanOrEqual(FREE_PLAN_CALLS);
});

test("the largest body fits the free plan too, however its text is spread", () => {
  const large = { steps: [{ tool: "read", obs: "x".repeat(2 ** 20) }] };
  const runs = runsOf(5000).map((run, index) => (index % 700 === 1 ? large : run));
  const counts = [...batchesOf(runs)].map((batch) => batch.runs.length);
  expect(counts.reduce((sum, count) => sum + count)).toBe(runs.length);
  expect(counts.length * 2).toBeLessThanOrEqual(FREE_PLAN_CALLS);
});

test("an older server gets one run a call", async () => {
  const notFound = { error: { code: "not_found", message: "No such route." } };
  fakeModelServer((body: Trajectory) =>
    "runs" in body ? Response.json(notFound, { status: 404 }) : judgeByTool(body),
  );
  expect((await check(50)).body.results).toMatchObject(verdictsOf(50));
});

test.each([
  ["leaves a run out", (runs: Trajectory[]) => runs.slice(1)],
  ["is in another order", (runs: Trajectory[]) => runs.toReversed()],
])("an answer that %s gives no verdict, and ends the calls", async (_, garble) => {
  const received = fakeModelServer(({ runs }: { runs: Trajectory[] }) =>
    judgeBatches({ runs: garble(runs) }),
  );
  expect((await check(128)).body.error.code).toBe("model_unavailable");
  expect(received.length).toBeLessThan(16);
});
