import { chmodSync, existsSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { CliError } from "../errors.ts";
import { folderWith } from "../testing/run.ts";
import { askIfRunning, askServer } from "./client.ts";
import { socketPath } from "./place.ts";
import { serveUntilIdle } from "./server.ts";

const MINUTE = 60_000;

async function serving(scan, { idleMs = 10 * MINUTE, prepare = (_) => {} } = {}) {
  const env = { HOME: await folderWith({}) };
  const path = socketPath(env);
  prepare(path);
  const stopped = serveUntilIdle(path, idleMs, async () => ({ scan }));
  await vi.waitUntil(() => askIfRunning("status", env), MINUTE);
  onTestFinished(async () => {
    await askIfRunning("stop", env);
  });
  return { env, path, stopped, ask: (text, ms = MINUTE) => askServer("scan", { text }, env, ms) };
}

test("carries large requests side by side, in a folder that only the user can enter", async () => {
  const { ask, path } = await serving(async ({ text }) => text);
  const texts = ["é😀\n".repeat(300_000), "short"];
  expect(await Promise.all(texts.map((text) => ask(text)))).toEqual(texts);
  expect(statSync(dirname(path)).mode & 0o777).toBe(0o700);
});

test("passes a failure on with its code", async () => {
  const { ask } = await serving(() => Promise.reject(new CliError("model_unavailable", "No model.")));
  await expect(ask("a")).rejects.toMatchObject({ code: "model_unavailable", message: "No model." });
});

test("a client gives up in time, and the server serves on", async () => {
  const { ask } = await serving(({ text }) => sleep(text === "slow" ? 300 : 0, text));
  await expect(ask("slow", 20)).rejects.toMatchObject({ code: "timeout" });
  expect(await ask("next")).toBe("next");
});

test("stops when idle, but not in the middle of a request", async () => {
  const { ask, path, stopped } = await serving(() => sleep(1500, "done"), { idleMs: 1000 });
  expect(await ask("a")).toBe("done");
  await stopped;
  expect(existsSync(path)).toBe(false);
});

test("takes over a dead server's file, and yields to a live one", async () => {
  const { ask, path } = await serving(async () => "first", { prepare: (file) => writeFileSync(file, "") });
  await serveUntilIdle(path, MINUTE, async () => ({ scan: async () => "second" }));
  expect(await ask("a")).toBe("first");
});

test("refuses a folder that others can enter", async () => {
  const env = { HOME: await folderWith({}) };
  socketPath(env);
  chmodSync(join(env.HOME, ".local/state/driftgate/run"), 0o755);
  expect(() => socketPath(env)).toThrow(/mode 700/);
});

test("another model gets another server, and other variables do not", async () => {
  const env = { HOME: await folderWith({}) };
  expect(socketPath({ ...env, MODEL_DIR: "mine" })).not.toBe(socketPath(env));
  expect(socketPath({ ...env, TERM: "dumb" })).toBe(socketPath(env));
});
