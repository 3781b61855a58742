import { type Context, Hono } from "hono";
import { ApiError } from "../../shared/schemas/errors.ts";
import { MODEL_SERVER_ROUTES, type ModelHealth } from "../../shared/schemas/model-server.ts";
import type { Engine } from "../engine.ts";
import type { Caller, Judge } from "../judge/judge.ts";
import type { Log } from "../observability/log.ts";
import type { Metrics } from "../observability/metrics.ts";
import { Admission } from "../queue/admission.ts";
import type { Settings } from "../settings.ts";
import { answerOf } from "../threads/answers.ts";
import type { Answer, JobKind, JobResult } from "../threads/protocol.ts";
import { requireToken } from "./auth.ts";
import { readBody } from "./body.ts";
import { type AppEnvironment, recordRequest } from "./record.ts";

export interface AppOptions {
  settings: Settings;
  engine: Engine;
  judge?: Judge | undefined;
  metrics: Metrics;
  log: Log;
}

const JOB_KINDS: readonly JobKind[] = ["analyze", "analyzeBatch", "deepScan"];

function errorResponse(thrown: unknown, context: Context): Response {
  const fault = "The model server failed on this request. Its log has the place, under this request's id.";
  const error = thrown instanceof ApiError ? thrown : new ApiError("internal", fault);
  if (error.status === 429 || error.status === 503) {
    context.header("Retry-After", String(error.retryAfterSeconds ?? 1));
  }
  return context.json(error.toJSON(), error.status);
}

export function createApp({ settings, engine, judge, metrics, log }: AppOptions): Hono<AppEnvironment> {
  const app = new Hono<AppEnvironment>();
  const admission = new Admission(settings.MAX_REQUESTS);
  const authorized = requireToken(settings.MODEL_SERVER_TOKEN);

  /** A request gives up its place here before it waits for the judge, so a slow judge turns nobody away. */
  async function infer(kind: JobKind, context: Context<AppEnvironment>): Promise<JobResult> {
    const pool = engine.pool();
    const ticket = admission.admit();
    metrics.inFlight.inc();
    try {
      return await pool.run(kind, await readBody(context.env.incoming, ticket), context.req.raw.signal);
    } finally {
      metrics.inFlight.dec();
      ticket.release();
    }
  }

  async function settle(result: JobResult, caller: Caller): Promise<Answer> {
    // Threads refer a job only where there is a judge.
    return "cases" in result
      ? answerOf(result.kind, await (judge as Judge).review(result.cases, caller))
      : result;
  }

  async function answer(kind: JobKind, context: Context<AppEnvironment>): Promise<Response> {
    const { signal } = context.req.raw;
    const start = performance.now();
    try {
      const result = await infer(kind, context);
      const { json, flagged, summary } = await settle(result, {
        signal,
        waitedMs: performance.now() - start,
      });
      const verdict = flagged ? "flagged" : "clean";
      metrics.verdicts.inc({ route: MODEL_SERVER_ROUTES[kind], verdict });
      context.set("outcome", { verdict, ...summary });
      return context.body(json, 200, { "content-type": "application/json" });
    } catch (error) {
      // Hono handles only an Error, and a signal's reason may be a string.
      throw error instanceof Error ? error : new Error(String(error));
    }
  }

  app.get(MODEL_SERVER_ROUTES.health, (context) =>
    context.json({ status: "ok", model: engine.state } satisfies ModelHealth),
  );
  app.get("/ready", (context) => context.json({ model: engine.state }, engine.state === "ready" ? 200 : 503));
  app.get("/metrics", authorized, async (context) =>
    context.body(await metrics.registry.metrics(), 200, { "content-type": metrics.registry.contentType }),
  );
  for (const kind of JOB_KINDS) {
    const route = MODEL_SERVER_ROUTES[kind];
    app.post(route, recordRequest(route, log, metrics), authorized, (context) => answer(kind, context));
  }

  const methodByPath = new Map(app.routes.map(({ path, method }) => [path, method]));
  app.notFound((context) => {
    const method = methodByPath.get(context.req.path);
    if (!method) {
      const message = `The model server has no such route. Use ${[...methodByPath.keys()].join(", ")}.`;
      return errorResponse(new ApiError("not_found", message), context);
    }
    context.header("Allow", method);
    return errorResponse(new ApiError("method_not_allowed", `Use ${method} on this route.`), context);
  });
  return app.onError(errorResponse);
}
