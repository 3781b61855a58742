import { afterAll, afterEach, beforeEach, expect, test, vi } from "vitest";
import { answerByTool, PATIENCE, post, startJsonServer } from "../../cli/serve/testing/servers.ts";
import { ATTACK } from "../testing/analyses.ts";
import { startCappedWorker } from "../testing/capped.ts";
import { chatThatRead } from "../testing/conversations.ts";

const MEBIBYTE = 2 ** 20;
const LITELLM = "/beta/litellm_basic_guardrail_api";

const model = await startJsonServer(answerByTool);
let worker: Awaited<ReturnType<typeof startCappedWorker>>;

beforeEach(async () => {
  model.behave = answerByTool;
  worker ??= await startCappedWorker({
    ALLOW_ANONYMOUS: "true",
    MODEL_SERVER_URL: model.url,
    MODEL_TIMEOUT_MS: "170000",
    MODE: "enforce",
    LOG_LEVEL: "silent",
  });
});
afterEach(async () => {
  expect((await send("/scan", JSON.stringify({ text: ATTACK }))).body.flagged).toBe(true);
});
afterAll(() => Promise.all([worker?.close(), model.close()]));

/** One character beyond Latin-1 makes V8 keep all of a text in two bytes a character. */
const twoByteText = (mebibytes: number) => "€".padEnd(mebibytes * MEBIBYTE, " The boiler is old.");
const runOf = (obs: unknown) => ({ mode: "observe", steps: [{ tool: "read", obs }] });
// An idle connection can time out while a large body is being made, so none is kept.
const send = (path: string, body: string, signal?: AbortSignal) =>
  post(worker.url + path, undefined, { body, headers: { connection: "close" }, ...(signal && { signal }) });

/** Sends the copies at once. The model answers none until each has reached it or been refused. */
async function crowd(body: string, copies: number): Promise<number[]> {
  const held: (() => void)[] = [];
  let answered = 0;
  model.behave = (run, response) => held.push(() => answerByTool(run, response));
  const replies = Array.from({ length: copies }, () => send("/trajectory", body).finally(() => answered++));
  const all = Promise.all(replies);
  await Promise.race([all, vi.waitUntil(() => held.length + answered === copies, PATIENCE)]);
  for (const answer of held) answer();
  return (await all).map(({ status }) => status);
}

test.each([
  [3, 7.7],
  [16, 1.9],
  [128, 0.2],
])("of %i runs of %d MiB at once, some are checked and the rest are told to wait", async (copies, size) => {
  const statuses = await crowd(JSON.stringify(runOf(twoByteText(size))), copies);
  expect(new Set(statuses)).toEqual(new Set([200, 429]));
});

test("a caller who leaves gives the room back", async () => {
  const body = JSON.stringify(runOf(twoByteText(7.7)));
  const caller = new AbortController();
  const closed = new Promise((resolve) => {
    model.behave = (_run, response) => {
      response.once("close", resolve);
      caller.abort();
    };
  });
  await Promise.allSettled([send("/trajectory", body, caller.signal), closed]);
  model.behave = answerByTool;
  expect((await send("/trajectory", body)).status).toBe(200);
});

const list = <Item>(count: number, item: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => item(index));
const word = (index: number) => `€${index.toString(36)}`;

test.each<[string, number, string, () => unknown]>([
  ["8 MiB of empty objects", 413, "/trajectory", () => runOf(Array(2_790_000).fill({}))],
  ["the same inside a string", 413, "/trajectory", () => runOf(JSON.stringify(Array(2_790_000).fill({})))],
  ["as many empty objects as fit", 200, "/trajectory", () => runOf(Array(790_000).fill({}))],
  ["as many short strings as fit", 200, "/trajectory", () => runOf(list(820_000, word))],
  ["6 MiB of new keys", 413, "/trajectory", () => runOf(list(480_000, (at) => ({ [word(at)]: 0 })))],
  ["as many keys as fit", 200, "/trajectory", () => runOf(list(145_000, (at) => ({ [word(at)]: 0 })))],
  ["a chat of 7.7 MiB", 200, "/trajectory", () => ({ messages: chatThatRead(twoByteText(7.7)) })],
  [
    "the same chat from LiteLLM",
    200,
    LITELLM,
    () => ({ input_type: "request", structured_messages: chatThatRead(twoByteText(7.7)) }),
  ],
  ["as many texts as fit", 200, LITELLM, () => ({ input_type: "request", texts: list(820_000, word) })],
])("%s: %i", async (_, status, path, body) => {
  expect((await send(path, JSON.stringify(body()))).status).toBe(status);
});
