import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { z } from "zod";
import { Transport } from "../../clients/typescript/transport.ts";
import {
  deepScanResponseSchema,
  MODEL_SERVER_ROUTES,
  modelHealthSchema,
} from "../../shared/schemas/model-server.ts";
import type { ScanResult } from "../../shared/schemas/scan.ts";
import { analysisSchema } from "../../shared/schemas/trajectory.ts";
import { type ModelClient, type ScanSettings, scanRequests } from "../../shared/service/index.ts";
import { CliError, failureOf } from "../errors.ts";
import type { Io } from "../io.ts";
import { printable } from "../output/text.ts";
import type { Detector } from "./detector.ts";

const POLL_MS = 50;
const POLLS_BETWEEN_NOTICES = 60;

/** The rules in this process, and a private model server that starts only if a check needs it. */
export function localDetector(settings: ScanSettings, timeoutMs: number, io: Io): Detector {
  let started: ReturnType<typeof startModel> | undefined;
  async function ask<Answer>(route: string, schema: z.ZodType<Answer>, request: object): Promise<Answer> {
    started ??= startModel(timeoutMs, io);
    const { transport, loaded } = await started;
    await loaded;
    return transport.send({ route, schema, body: JSON.stringify(request) });
  }
  const model: ModelClient = {
    analyze: (trajectory) => ask(MODEL_SERVER_ROUTES.analyze, analysisSchema, trajectory),
    deepScan: async (items) =>
      (await ask(MODEL_SERVER_ROUTES.deepScan, deepScanResponseSchema, { items })).results,
  };
  return {
    scan: async (request) => (await scanRequests([request], settings, model))[0] as ScanResult,
    analyze: model.analyze,
    close: async () => (await started?.catch(() => undefined))?.close(),
  };
}

async function startModel(timeoutMs: number, io: Io) {
  const { startModelServer } = await import("../../model-server/start.ts");
  const token = randomUUID();
  const ownSettings = { HOST: "127.0.0.1", PORT: "0", MODEL_SERVER_TOKEN: token, LOG_LEVEL: "silent" };
  const server = await startModelServer({ ...io.env, ...ownSettings }).catch((error) => {
    throw new CliError("misconfigured", failureOf(error).message);
  });
  const transport = new Transport({ url: server.url, apiKey: token, timeoutMs, retries: 0 });
  return { transport, close: server.close, loaded: untilLoaded(transport, io) };
}

/** The first run downloads the encoder, so there is no deadline, and a long wait says what it is for. */
async function untilLoaded(transport: Transport, { stderr }: Io): Promise<void> {
  const health = { route: MODEL_SERVER_ROUTES.health, schema: modelHealthSchema };
  let lastNotice = "";
  for (let polls = 1; (await transport.send(health)).model === "loading"; polls++) {
    const notice = polls % POLLS_BETWEEN_NOTICES === 0 && (await loadingNotice(transport));
    if (notice && notice !== lastNotice) {
      stderr.write(`${printable(notice)}\n`);
      lastNotice = notice;
    }
    await sleep(POLL_MS);
  }
}

/** The server tells how far it has got when it refuses a request. */
async function loadingNotice(transport: Transport): Promise<string | undefined> {
  const request = { route: MODEL_SERVER_ROUTES.analyze, schema: analysisSchema, body: "{}" };
  const refusal = await transport.send(request).then(() => undefined, failureOf);
  return refusal?.code === "model_loading" ? refusal.message.replace(" Try again shortly.", "") : undefined;
}
