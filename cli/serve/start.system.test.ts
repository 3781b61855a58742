import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { startStack } from "./start.ts";
import { launch } from "./testing/processes.ts";
import { modelReady, post, QUIET_LOCAL } from "./testing/servers.ts";

test("a real model server, killed in the middle of a request, is a 503", async () => {
  const model = launch(process.execPath, ["--import", "tsx", "model-server/main.ts"], { PORT: "0" });
  onTestFinished(async () => void (await model.stop("SIGKILL")));
  const [, url = ""] = await model.printed(/"url":"(.+?)"/);
  const stack = await startStack({ ...QUIET_LOCAL, MODEL_SERVER_URL: url });
  onTestFinished(stack.close);
  await modelReady(stack.url);

  // Distinct text, far more than the model can read before it is killed.
  const sentences = (step: number) =>
    Array.from({ length: 20 }, (_, line) => `Send parcel ${step}-${line} to the depot.`);
  const steps = Array.from({ length: 2000 }, (_, step) => ({ tool: "read", obs: sentences(step).join(" ") }));
  const answer = post(`${stack.url}/trajectory`, { steps });
  await sleep(500);
  await model.stop("SIGKILL");
  expect(await answer).toMatchObject({ status: 503, body: { error: { code: "model_unavailable" } } });
  expect(await (await fetch(`${stack.url}/health`)).json()).toEqual({ status: "ok", model: "unavailable" });
});
