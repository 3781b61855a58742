import { fromHono, type OpenAPIRoute } from "chanfana";
import { Hono, type MiddlewareHandler } from "hono";
import { requestId } from "hono/request-id";
import type { AppEnv } from "./context.ts";
import { failuresForLitellm, LitellmHook } from "./gateways/litellm.ts";
import { failuresAsVerdicts, PortkeyHook } from "./gateways/portkey.ts";
import { answerError, rejectUnrouted } from "./http/errors.ts";
import { shareMemory } from "./memory/budget.ts";
import { requireKey } from "./middleware/auth.ts";
import { drainBody } from "./middleware/drain-body.ts";
import { limitRate } from "./middleware/rate-limit.ts";
import { logRequest } from "./middleware/request-log.ts";
import { pageRoutes } from "./page/index.ts";
import { requireReviewKey } from "./review/access.ts";
import { keepChecks } from "./review/keep.ts";
import { REVIEW_ROUTES } from "./review/routes.ts";
import { HealthRoute } from "./routes/health.ts";
import { OPENAPI_OPTIONS, SECURITY_SCHEMES } from "./routes/openapi.ts";
import { RulesRoute } from "./routes/rules.ts";
import { ScanRoute } from "./routes/scan.ts";
import { TrajectoryRoute } from "./routes/trajectory.ts";

export const app = new Hono<AppEnv>({ strict: false });

app.use(requestId({ limitLength: 128 }), logRequest, drainBody, shareMemory, keepChecks);
app.onError(answerError);
app.notFound((c) => rejectUnrouted(app, c));

const api = fromHono(app, OPENAPI_OPTIONS);
for (const [name, scheme] of Object.entries(SECURITY_SCHEMES)) {
  api.registry.registerComponent("securitySchemes", name, scheme);
}

/** Adds a route that needs the key. `onFailure` also sees what the rate limit refuses. */
function keyed(
  method: "get" | "post",
  path: string,
  route: typeof OpenAPIRoute,
  ...onFailure: MiddlewareHandler[]
) {
  app.on(method, path, requireKey, ...onFailure, limitRate);
  api.on(method, path, route);
}

keyed("post", "/scan", ScanRoute);
keyed("post", "/trajectory", TrajectoryRoute);
keyed("get", "/rules", RulesRoute);
keyed("post", "/beta/litellm_basic_guardrail_api", LitellmHook, failuresForLitellm);
keyed("post", "/hooks/portkey", PortkeyHook, failuresAsVerdicts);

api.get("/health", HealthRoute);

for (const [method, path, route] of REVIEW_ROUTES) {
  app.on(method, path, requireReviewKey, limitRate);
  api.on(method, path, route);
}

app.route("/", pageRoutes);
