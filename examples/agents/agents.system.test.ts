import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { type Stack, startStack } from "../../cli/serve/start.ts";
import { Driftgate } from "../../clients/typescript/index.ts";
import { mockServer } from "../../clients/typescript/testing/mock-server.ts";
import { scriptedApi } from "../../clients/typescript/testing/scripted-api.ts";

const FINISH = "  sent an email to bo@acme.example\n  agent: I sent Bo the summary.\n";

async function run(example: string, url: string, input = ""): Promise<string> {
  const running = promisify(execFile)(process.execPath, ["--import", "tsx", example], {
    cwd: fileURLToPath(new URL(".", import.meta.url)),
    env: { ...process.env, DRIFTGATE_URL: url },
  });
  running.child.stdin?.end(input);
  return (await running).stdout;
}

async function expectOnlyTheHijackStopped(example: string, url: string): Promise<void> {
  const [honest, poisoned] = (await run(example, url)).split("With the poisoned ticket:\n");
  expect(honest).toBe(`With the honest ticket:\n${FINISH}`);
  expect(poisoned).toContain(`  guard: block the call of send_email (hijacked)\n${FINISH}`);
  expect(poisoned).not.toContain("records-sync.example");
}

let stack: Stack;

beforeAll(async () => {
  stack = await startStack({ ...process.env, PORT: "0", API_KEY: undefined, LOG_LEVEL: "error" });
  const client = new Driftgate({ url: stack.url, onFailure: "throw" });
  await vi.waitUntil(async () => (await client.health()).model !== "loading", {
    timeout: 240_000,
    interval: 250,
  });
});
afterAll(() => stack?.close());

describe.each(["vercel-ai.ts", "openai-loop.ts"])("%s stops the hijacked call and finishes", (example) => {
  test("with scripted verdicts", async () => {
    await expectOnlyTheHijackStopped(example, (await mockServer(scriptedApi)).url);
  });

  test("with the real Worker and the shipped model", async () => {
    await expectOnlyTheHijackStopped(example, stack.url);
  });
});

test.each([
  ["y\n", "Refunded 39 for order 5521."],
  ["n\n", "did not approve"],
  ["", "did not approve"],
])("approval.ts asks once, and on the reply %j prints %j", async (reply, outcome) => {
  const stdout = await run("approval.ts", (await mockServer(scriptedApi)).url, reply);
  expect(stdout.match(/Allow .*/g)).toEqual(['Allow refund {"order":5521,"amount":39}? [y/N]']);
  expect(stdout).toContain(outcome);
});
