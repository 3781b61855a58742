import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ERRORS } from "../../shared/schemas/codes.ts";
import { type ClientOptions, Driftgate, DriftgateError, type FailurePolicy } from "./index.ts";
import { mockServer, type Reply } from "./testing/mock-server.ts";

interface Case {
  name: string;
  options?: Partial<ClientOptions>;
  replies: Reply[];
  expect: { result: "verdict" | "outage" | "error"; code?: string; requests?: number; leastWaitMs?: number };
}

const { cases, outageActions }: { cases: Case[]; outageActions: Record<string, string> } = JSON.parse(
  readFileSync(new URL("../outage-cases.json", import.meta.url), "utf8"),
);
/** Timers and the wall clock may disagree by a little. */
const CLOCK_SLACK_MS = 10;

async function play({ options, replies, expect: expected }: Case, onFailure: FailurePolicy) {
  const { result, requests: attempts, leastWaitMs, ...error } = expected;
  const { url, requests } = await mockServer(
    (_, index) => replies[Math.min(index, replies.length - 1)] as Reply,
  );
  const settled = await new Driftgate({ url, ...options, onFailure }).scan("hello").catch((thrown) => thrown);

  if (result === "verdict") {
    expect(settled).toEqual({ ...(replies.at(-1) as { body: object }).body, checked: true });
  } else if (result === "outage" && onFailure !== "throw") {
    const action = outageActions[onFailure];
    expect(settled).toEqual({ checked: false, action, error: expect.objectContaining(error) });
  } else {
    expect(settled).toBeInstanceOf(DriftgateError);
    expect(settled).toMatchObject({ ...error, outage: result === "outage" });
  }
  if (attempts) expect(requests).toHaveLength(attempts);
  if (leastWaitMs) {
    expect(Number(requests[1]?.at) - Number(requests[0]?.at)).toBeGreaterThan(leastWaitMs - CLOCK_SLACK_MS);
  }
}

test.each(cases)("$name", async (outage) => {
  await Promise.all((["open", "closed", "throw"] as const).map((onFailure) => play(outage, onFailure)));
});

test("every error code has a case, which agrees with the table", () => {
  for (const [code, { passing }] of Object.entries(ERRORS)) {
    const found = cases.find((outage) => outage.expect.code === code);
    expect([code, found?.expect.result]).toEqual([code, passing ? "outage" : "error"]);
  }
});
