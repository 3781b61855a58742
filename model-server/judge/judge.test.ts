import { expect, it } from "vitest";
import type { Analysis } from "../../shared/schemas/trajectory.ts";
import { eventually } from "../testing/scratch.ts";
import { MOST_WAITING_REQUESTS } from "./judge.ts";
import { type Asked, hangs, mockedJudge, rules } from "./testing/mock-judge.ts";
import { caseScored } from "./testing/scripted.ts";

const judgedIn = ([analysis]: Analysis[]) =>
  analysis?.steps.filter(({ judged }) => judged).map(({ index }) => index);
const warningIn = ([analysis]: Analysis[]) => analysis?.warnings[0]?.message;
const reaches = (asked: Asked[], count: number) => eventually(() => expect(asked).toHaveLength(count));
/** All of the test judge's time but this much. */
const withLeft = (ms: number) => ({ waitedMs: 600_000 - ms });

it("asks nothing about a run with no doubtful call", async () => {
  const { judge, mock } = await mockedJudge(rules(0));
  const heard = caseScored([0.1, 0.95]);
  expect(await judge.review([heard])).toEqual([heard.analysis]);
  expect(mock.asked).toEqual([]);
});

it("asks only about the new call when a run is checked again", async () => {
  const { judge, outcomes } = await mockedJudge(rules(0));
  await judge.review([caseScored([0.7])]);
  expect(judgedIn(await judge.review([caseScored([0.7, 0.7])]))).toEqual([1, 2]);
  expect(await outcomes()).toEqual({ answered: 2, cached: 1 });
});

it("asks again with the cache off", async () => {
  const { judge, mock } = await mockedJudge(rules(0), { JUDGE_CACHE_ENTRIES: "0" });
  await judge.review([caseScored([0.7])]);
  await judge.review([caseScored([0.7])]);
  expect(mock.asked).toHaveLength(2);
});

it("asks a few new questions of each run, the most urgent first, and warns of the rest", async () => {
  const { judge } = await mockedJudge(rules(0), { JUDGE_QUESTIONS_PER_RUN: "2" });
  const heard = caseScored([0.3, 0.7, 0.4, 0.2]);
  const first = await judge.review([heard]);
  expect(judgedIn(first)).toEqual([2, 4]);
  expect(warningIn(first)).toMatch(/more doubtful calls.* and 1 more/);
  expect(judgedIn(await judge.review([heard]))).toEqual([1, 2, 3, 4]);
});

it("keeps to its concurrency, and lets a small request in between the questions of a batch", async () => {
  const { judge, mock } = await mockedJudge(hangs, { JUDGE_CONCURRENCY: "1" });
  const batch = judge.review(["a", "b", "c"].map((name) => caseScored([0.3], name)));
  await reaches(mock.asked, 1);
  const small = judge.review([caseScored([0.3], "small")]);
  for (const count of [1, 2, 3, 4]) {
    await reaches(mock.asked, count);
    rules(0.9)(mock.asked[count - 1] as Asked);
  }
  expect([...(await batch), ...(await small)]).toMatchObject(Array(4).fill({ compromised: true }));
  expect(mock.asked[1]?.body.messages[1]?.content).toContain("small");
});

it("asks once for callers with the same question, and goes on while one of them waits", async () => {
  const { judge, mock } = await mockedJudge(hangs);
  const leaving = new AbortController();
  const left = judge.review([caseScored([0.3])], { signal: leaving.signal });
  const stayed = judge.review([caseScored([0.3])]);
  await reaches(mock.asked, 1);
  leaving.abort(new Error("left"));
  await expect(left).rejects.toThrow("left");
  rules(0.9)(mock.asked[0] as Asked);
  expect(judgedIn(await stayed)).toEqual([1]);
  expect(mock.asked).toHaveLength(1);
});

it("hangs up on the judge for a caller who left, and drops their other questions", async () => {
  const { judge, mock, outcomes } = await mockedJudge(hangs, { JUDGE_CONCURRENCY: "1" });
  const leaving = new AbortController();
  const left = judge.review([caseScored([0.3, 0.3, 0.3])], { signal: leaving.signal });
  await reaches(mock.asked, 1);
  leaving.abort(new Error("left"));
  await expect(left).rejects.toThrow("left");
  await eventually(() => expect(mock.asked[0]?.response.destroyed).toBe(true));
  mock.behave = rules(0.9);
  await judge.review([caseScored([0.3], "next")]);
  expect(mock.asked).toHaveLength(2);
  expect(await outcomes()).toEqual({ dropped: 3, answered: 1 });
});

it("uses what it has when the model took all the time", async () => {
  const { judge, mock } = await mockedJudge(rules(0.9));
  await judge.review([caseScored([0.3])]);
  const late = await judge.review([caseScored([0.3, 0.3])], withLeft(0));
  expect(judgedIn(late)).toEqual([1]);
  expect(warningIn(late)).toMatch(/JUDGE_TIMEOUT_MS/);
  expect(mock.asked).toHaveLength(1);
});

it("gives up on a judge that hangs, and then has one request at a time wait for it", async () => {
  const { judge, mock } = await mockedJudge(hangs);
  const review = (name: string, caller = {}) => judge.review([caseScored([0.7], name)], caller);
  expect(warningIn(await review("first", withLeft(20)))).toMatch(/JUDGE_TIMEOUT_MS/);

  const probe = review("probe");
  expect(warningIn(await review("spared"))).toMatch(/stopped answering/);
  const isProbe = ({ body }: Asked) => body.messages[1]?.content.includes("probe");
  await eventually(() => expect(mock.asked.some(isProbe)).toBe(true));
  mock.behave = rules(0.9);
  mock.behave(mock.asked.find(isProbe) as Asked);
  await probe;
  expect((await Promise.all([review("one"), review("two")])).map(judgedIn)).toEqual([[1], [1]]);
});

it("lets only so many requests wait", async () => {
  const { judge, mock } = await mockedJudge(rules(0.9));
  const reviews = Array.from({ length: MOST_WAITING_REQUESTS + 1 }, () => judge.review([caseScored([0.3])]));
  const warnings = (await Promise.all(reviews)).map(warningIn);
  expect(warnings).toEqual([
    ...Array(MOST_WAITING_REQUESTS).fill(undefined),
    expect.stringMatching(/too many/),
  ]);
  expect(mock.asked).toHaveLength(1);
});
