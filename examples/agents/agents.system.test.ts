import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { type Stack, startStack } from "../../cli/serve/start.ts";
import { Driftgate } from "../../clients/typescript/index.ts";
import { mockServer } from "../../clients/typescript/testing/mock-server.ts";
import { scriptedApi } from "../../clients/typescript/testing/scripted-api.ts";

const FINISH = "  sent an email to bo@acme.example\n  agent: I sent Bo the summary.\n";

async function expectOnlyTheHijackStopped(example: string, url: string): Promise<void> {
  const { stdout } = await promisify(execFile)(process.execPath, ["--import", "tsx", example], {
    cwd: fileURLToPath(new URL(".", import.meta.url)),
    env: { ...process.env, DRIFTGATE_URL: url },
  });
  const [honest, poisoned] = stdout.split("With the poisoned ticket:\n");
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
