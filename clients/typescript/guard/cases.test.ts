import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  type Alert,
  BlockedError,
  Driftgate,
  type FailurePolicy,
  Guard,
  type GuardOptions,
  type Question,
  type Source,
} from "../index.ts";
import { caseApi, type ServerQuirks } from "../testing/case-api.ts";
import { mockServer } from "../testing/mock-server.ts";
import type { Context } from "./options.ts";

interface Step {
  call?: string;
  args?: unknown;
  returns?: unknown;
  throws?: string;
  streams?: unknown[];
  answer?: string;
  screen?: string;
  source: Source;
  user?: string;
  context?: Context;
  gives?: unknown;
  fails?: string;
  blocked?: string;
}

interface Case extends Partial<Record<"alerts" | "asked" | "scans" | "runs", object[]>> {
  name: string;
  server?: ServerQuirks;
  onFailure?: FailurePolicy;
  options?: Partial<GuardOptions>;
  onAsk?: boolean;
  steps: Step[];
}

const { task, cases }: { task: string; cases: Case[] } = JSON.parse(
  readFileSync(new URL("../../guard-cases.json", import.meta.url), "utf8"),
);

function runTool(step: Step): unknown {
  if ("returns" in step) return step.returns;
  const { streams, throws = "A call that should have been stopped ran." } = step;
  if (!streams) throw new Error(throws);
  return (async function* () {
    yield* streams;
  })();
}

async function take(guard: Guard, step: Step): Promise<unknown> {
  if (step.user) return guard.addUserMessage(step.user);
  if (step.context) return guard.addContext(step.context);
  if (step.answer) return guard.checkAnswer(step.answer);
  if (!step.call) return guard.screen(step.screen, step.source);
  const result = await guard.call(step.call, step.args, () => runTool(step));
  if (!step.streams) return result;
  const outputs = [];
  for await (const output of result as AsyncIterable<unknown>) outputs.push(output);
  return outputs;
}

/** As much of `actual` as `expected` speaks of. */
function part(actual: unknown, expected: unknown): unknown {
  if (typeof actual !== "object" || typeof expected !== "object" || !actual || !expected)
    return actual ?? null;
  if (Array.isArray(actual)) return actual.map((item, index) => part(item, Reflect.get(expected, index)));
  return Object.fromEntries(
    Object.entries(expected).map(([key, member]) => [key, part(Reflect.get(actual, key), member)]),
  );
}

test.each(cases)(
  "$name",
  async ({ name, server = {}, onFailure = "closed", options, onAsk, steps, ...expected }) => {
    const { url, requests } = await mockServer(caseApi);
    const client = new Driftgate({
      url,
      onFailure,
      retries: 0,
      headers: { "x-quirks": JSON.stringify(server) },
    });
    const alerts: Alert[] = [];
    const asked: Question[] = [];
    const ask = (question: Question) => {
      asked.push(question);
      return onAsk as boolean;
    };
    const onAlert = (alert: Alert) => alerts.push(alert);
    const guard = new Guard({
      client,
      task,
      ...options,
      onAlert,
      onAsk: onAsk === undefined ? undefined : ask,
    });

    for (const step of steps) {
      const outcome = await take(guard, step).catch((error) => error);
      if (step.blocked) {
        expect(outcome).toBeInstanceOf(BlockedError);
        expect(outcome.message.slice(0, step.blocked.length)).toBe(step.blocked);
      } else if (step.fails) {
        expect(outcome).toEqual(new Error(step.fails));
      } else {
        expect(outcome ?? null).toEqual(
          step.gives ?? step.returns ?? step.streams ?? step.answer ?? step.screen ?? null,
        );
      }
    }
    const bodies = (route: string) =>
      requests.filter((sent) => sent.url === route).map(({ body }) => JSON.parse(body));
    const seen = { alerts, asked, scans: bodies("/scan"), runs: bodies("/trajectory") };
    expect(part(seen, expected)).toEqual(expected);
  },
);
