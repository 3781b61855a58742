import type { IncomingHttpHeaders, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import type { LogFields } from "../../observability/log.ts";
import { createMetrics } from "../../observability/metrics.ts";
import { type Environment, readSettings } from "../../settings.ts";
import { startFileHost } from "../../testing/file-host.ts";
import { Judge } from "../judge.ts";

export interface Asked {
  path: string | undefined;
  headers: IncomingHttpHeaders;
  body: { messages: { role: string; content: string }[] } & Record<string, unknown>;
  response: ServerResponse;
}

export type Behaviour = (asked: Asked) => unknown;

export function completion(content: unknown, finish_reason = "stop"): string {
  return JSON.stringify({ choices: [{ message: { role: "assistant", content }, finish_reason }] });
}

export function rules(probability: number): Behaviour {
  return ({ response }) => response.end(completion(JSON.stringify({ reason: "As told.", probability })));
}

export const hangs: Behaviour = () => {};

/** A chat server on loopback, for one test. `behave` may be replaced meanwhile. */
export async function startMockServer(behave: Behaviour) {
  const mock = { behave, asked: [] as Asked[], url: "" };
  const origin = await startFileHost(async (request, response) => {
    const body = (await json(request).catch(() => undefined)) as Asked["body"] | undefined;
    if (!body) return;
    const asked = { path: request.url, headers: request.headers, body, response };
    mock.asked.push(asked);
    mock.behave(asked);
  });
  mock.url = `${origin}/v1`;
  return mock;
}

/** A judge with these settings. Its time limit is out of reach unless they set one. */
export function judgeWith(env: Environment) {
  const metrics = createMetrics();
  const logged: ({ event: string } & LogFields)[] = [];
  const settings = readSettings({ JUDGE_MODEL: "a-judge", JUDGE_TIMEOUT_MS: "600000", ...env });
  const log = (_: string, event: string, fields: LogFields) => void logged.push({ event, ...fields });
  async function outcomes(): Promise<Record<string, number>> {
    const { values } = await metrics.judgeQuestions.get();
    return Object.fromEntries(values.map(({ labels, value }) => [labels.outcome, value]));
  }
  return {
    judge: Judge.configured({ settings, metrics, log }) as Judge,
    settings,
    metrics,
    log,
    logged,
    outcomes,
  };
}

export async function mockedJudge(behave: Behaviour, env: Environment = {}) {
  const mock = await startMockServer(behave);
  return { mock, ...judgeWith({ JUDGE_URL: mock.url, ...env }) };
}
