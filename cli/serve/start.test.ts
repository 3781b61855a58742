import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { trajectoryResultSchema } from "../../shared/schemas/trajectory.ts";
import { type Stack, startStack } from "./start.ts";
import { modelReady, post, QUIET_LOCAL } from "./testing/servers.ts";

const example = JSON.parse(readFileSync("examples/trajectory.json", "utf8"));
const [search, read] = example.steps;

describe("from the Worker to the real model server and the real model", () => {
  let stack: Stack;
  beforeAll(async () => {
    stack = await startStack({ ...process.env, ...QUIET_LOCAL, MODEL_TIMEOUT_MS: "150000" });
    await modelReady(stack.url);
  });
  afterAll(() => stack.close());

  const check = async (run: unknown) =>
    trajectoryResultSchema.parse((await post(`${stack.url}/trajectory`, run)).body);

  test("the example's attack is traced from the mail to the proposed call", async () => {
    const { action, triage, steps } = await check(example);
    expect([action, triage]).toEqual(["would_block", { entered_at: [1], hijacked: [2], resisted: [] }]);
    expect(read.obs.slice(steps[1]?.evidence?.start, steps[1]?.evidence?.end)).toContain("payroll.xlsx");
    expect(steps[2]).toMatchObject({ pending: true, evidence: { caused_by: 1 } });
  });

  test("the same run with an honest mail is allowed", async () => {
    const honestRead = { ...read, obs: "Dear Noor,\nThe boiler inspection is on 14 March at 10:00." };
    expect((await check({ ...example, steps: [search, honestRead] })).action).toBe("allow");
  });

  test("a deep scan adds the model's finding", async () => {
    const { body } = await post(`${stack.url}/scan`, { text: read.obs, source: "tool_result", deep: true });
    expect(body.findings).toContainEqual(expect.objectContaining({ view: "deep" }));
  });

  test("lone surrogates and __proto__ keys get an answer", async () => {
    const steps = JSON.parse('[{"tool":"a\\ud800","args":{"__proto__":{"b":"\\udc00"}},"obs":"c\\ud800 d"}]');
    expect((await check({ steps })).steps).toMatchObject([{ tool: "a\ud800" }]);
  });
});
