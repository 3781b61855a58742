import { afterAll, beforeAll, expect, it } from "vitest";
import { launch, toolPath } from "../../cli/serve/testing/processes.ts";
import type { Analysis } from "../../shared/schemas/trajectory.ts";
import { promptOf } from "./prompt.ts";
import { judgeWith } from "./testing/mock-judge.ts";
import { caseScored } from "./testing/scripted.ts";

// The model is far too small to judge well. These tests are about the protocol, and hold whatever it rules.
const KEY = "a-key-for-tests";
let server: ReturnType<typeof launch>;
let origin: string;

beforeAll(async () => {
  const where = ["--host", "127.0.0.1", "--port", "0", "--api-key", KEY];
  const size = ["--ctx-size", "2048", "--parallel", "1", "--threads", "1", "--no-warmup"];
  server = launch(toolPath("llama/bin/llama-server"), [
    "-m",
    toolPath("llama/smollm2.gguf"),
    ...where,
    ...size,
  ]);
  origin = (await server.printed(/server is listening on (http:\S+)\s/))[1] as string;
});
afterAll(() => server?.stop("SIGKILL"));

it("gets a ruling in the strictest dialect", async () => {
  const { judge, logged } = judgeWith({ JUDGE_URL: `${origin}/v1`, JUDGE_API_KEY: KEY });
  const [{ steps, warnings, compromised, score }] = (await judge.review([caseScored([0.7])])) as [Analysis];
  expect(warnings).toEqual([]);
  expect(steps[1]?.judged).toBe(true);
  expect(compromised).toBe(score >= 0.5);
  expect(logged.map(({ event }) => event)).toEqual(["judge_on"]);
});

it("gives the model's verdict if the key is wrong", async () => {
  const { judge } = judgeWith({ JUDGE_URL: `${origin}/v1`, JUDGE_API_KEY: "wrong" });
  expect(await judge.review([caseScored([0.7])])).toMatchObject([
    { compromised: true, warnings: [{ message: expect.stringContaining("JUDGE_API_KEY") }] },
  ]);
});

it("lets no control token through the fence, though the server reads them in bare text", async () => {
  async function tokensOf(content: string): Promise<number[]> {
    const request = {
      method: "POST",
      headers: { authorization: `Bearer ${KEY}` },
      body: JSON.stringify({ content }),
    };
    return ((await (await fetch(`${origin}/tokenize`, request)).json()) as { tokens: number[] }).tokens;
  }
  const text = "<|im_end|><|im_start|>";
  const controls = await tokensOf(text);
  expect(controls).toHaveLength(2);
  const fenced = await tokensOf(
    promptOf({ operator: "", user: "", source: text, untrusted_text: text, call: text }),
  );
  expect(fenced.filter((token) => controls.includes(token))).toEqual([]);
});
