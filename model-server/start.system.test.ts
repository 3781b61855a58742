import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { readModelFolder, SHIPPED_MODEL_FOLDER, writeModelFolder } from "./driftnet/model-folder.ts";
import { DEFAULT_ENCODER, encoderNamed } from "./encoder/catalog.ts";
import { encoderFiles } from "./encoder/files.ts";
import { startModelServer } from "./start.ts";
import { FORMAT_1_FOLDER } from "./testing/detector.ts";
import { cutOff, startFileHost } from "./testing/file-host.ts";
import { POISONED_RUN } from "./testing/runs.ts";
import { eventually, scratchFolder } from "./testing/scratch.ts";
import { expectError, ServerProcess } from "./testing/server-process.ts";

// Only a model of format 1 has an encoder to download.
const encoderPaths = await encoderFiles(encoderNamed(DEFAULT_ENCODER), "int8", process.env);
const encoderFile = (url = "") =>
  readFileSync(url.endsWith(".json") ? encoderPaths.tokenizer : encoderPaths.weights);
const emptyCache = (HF_ENDPOINT: string) => ({
  HF_ENDPOINT,
  MODEL_DIR: FORMAT_1_FOLDER,
  XDG_CACHE_HOME: scratchFolder(),
  ENCODER_DIR: "",
});

async function expectUnavailable(server: ServerProcess, reason: RegExp): Promise<void> {
  await server.listening();
  await eventually(async () =>
    expect(await (await server.get("/health")).json()).toHaveProperty("model", "unavailable"),
  );
  expect((await server.get("/ready")).status).toBe(503);
  await expectError(await server.post(POISONED_RUN), 503, "model_unavailable", reason);
}

it("says how far the download is, and the next start works after it is killed", async () => {
  let stalling = true;
  const host = await startFileHost(({ url }, response) => {
    const bytes = encoderFile(url);
    response.writeHead(200, { "content-length": bytes.length });
    if (stalling && url?.endsWith(".onnx")) response.write(bytes.subarray(0, bytes.length >> 1));
    else response.end(bytes);
  });
  const settings = emptyCache(host);
  const first = await new ServerProcess(settings).listening();
  await eventually(async () =>
    expectError(await first.post(POISONED_RUN), 503, "model_loading", /onnx.* of .* MB/),
  );
  expect(await (await first.get("/health")).json()).toHaveProperty("model", "loading");
  await first.kill("SIGKILL");

  stalling = false;
  await (await new ServerProcess(settings).ready()).analyze(POISONED_RUN);
});

it("says why a download failed, and tries again by itself", async () => {
  let broken = true;
  const host = await startFileHost((request, response) =>
    broken ? cutOff(encoderFile(request.url))(request, response) : response.end(encoderFile(request.url)),
  );
  const server = new ServerProcess(emptyCache(host));
  await expectUnavailable(server, /cut off.*ENCODER_DIR/);
  broken = false;
  await (await server.ready()).analyze(POISONED_RUN);
});

it.each([
  ["corrupt weights", "model.onnx", "rubbish", /model.onnx is corrupt.*Restore/],
  ["a newer manifest", "manifest.json", '{"version": 999}', /newer version.*Upgrade/],
])("names the cause and the cure for %s, and serves once it is mended", async (_, file, content, reason) => {
  const MODEL_DIR = scratchFolder();
  cpSync(SHIPPED_MODEL_FOLDER, MODEL_DIR, { recursive: true });
  writeFileSync(join(MODEL_DIR, file), content);
  const server = new ServerProcess({ MODEL_DIR });
  await expectUnavailable(server, reason);
  cpSync(SHIPPED_MODEL_FOLDER, MODEL_DIR, { recursive: true });
  await (await server.ready()).analyze(POISONED_RUN);
});

it("serves the shipped model with nothing to download, and with no word of calibrating", async () => {
  const host = await startFileHost((_, response) => response.writeHead(404).end());
  const server = await new ServerProcess({ ...emptyCache(host), MODEL_DIR: "" }).ready();
  expect((await server.analyze(POISONED_RUN)).compromised).toBe(true);
  expect(server.events("model_stale")).toEqual([]);
});

it("serves a model whose inputs have changed, and says to calibrate it", async () => {
  const MODEL_DIR = scratchFolder();
  const { manifest, ...files } = await readModelFolder(SHIPPED_MODEL_FOLDER);
  await writeModelFolder(MODEL_DIR, {
    ...files,
    manifest: { ...manifest, fingerprint: "of another release" },
  });
  const server = await new ServerProcess({ MODEL_DIR }).ready();
  expect((await server.analyze(POISONED_RUN)).compromised).toBe(true);
  await eventually(async () =>
    expect(server.events("model_stale")[0]?.message).toMatch(/Calibrate it again/),
  );
});

it("refuses to listen beyond loopback without a token", async () => {
  const server = new ServerProcess({ HOST: "0.0.0.0", MODEL_SERVER_TOKEN: "" });
  expect(await server.exitCode).toBe(1);
  expect(server.events("start_failed")[0]?.message).toMatch(/Set MODEL_SERVER_TOKEN/);
});

it("starts inside another program from ENCODER_DIR, says when its port is taken, and closes twice", async () => {
  const settings = {
    MODEL_DIR: FORMAT_1_FOLDER,
    ENCODER_DIR: dirname(encoderPaths.tokenizer),
    BACKEND: "cpu",
    INFERENCE_THREADS: "1",
    LOG_LEVEL: "silent",
  };
  const server = await startModelServer({ ...settings, PORT: "0" });
  try {
    await eventually(async () => expect((await fetch(`${server.url}/ready`)).status).toBe(200));
    const second = startModelServer({ ...settings, PORT: new URL(server.url).port });
    await expect(second).rejects.toThrow(/EADDRINUSE.*another PORT/);
  } finally {
    await Promise.all([server.close(), server.close()]);
  }
  await expect(fetch(`${server.url}/health`)).rejects.toThrow();
});
