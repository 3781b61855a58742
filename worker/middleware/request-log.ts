import { createMiddleware } from "hono/factory";
import { ApiError } from "../../shared/schemas/errors.ts";
import type { AppContext, AppEnv, Bindings } from "../context.ts";
import { toApiError } from "../http/errors.ts";
import { namesToLog } from "../review/checks.ts";
import { LOG_LEVELS, settingOr } from "../settings.ts";

type Level = "info" | "warn" | "error";

/** One JSON line a request. Paths that match no route and error messages can hold the caller's text, so stay out. */
export const logRequest = createMiddleware<AppEnv>(async (c, next) => {
  await next();
  const { error } = c;
  writeLog(c.env, levelOf(c), "request", {
    request_id: c.var.requestId,
    method: c.req.method,
    route: c.res.status === 404 ? undefined : c.req.path,
    status: c.res.status,
    key: c.var.caller?.keyIndex,
    ...namesToLog(c),
    ...c.var.outcome,
    error: error && toApiError(error, c).code,
    trace: error && !(error instanceof ApiError) ? traceOf(error) : undefined,
  });
});

export function writeLog(env: Bindings, level: Level, event: string, fields: object): void {
  if (LOG_LEVELS.indexOf(level) < LOG_LEVELS.indexOf(settingOr(env, "LOG_LEVEL", "info"))) return;
  console.log(JSON.stringify({ time: new Date().toISOString(), level, service: "worker", event, ...fields }));
}

function levelOf(c: AppContext): Level {
  if (c.error) return toApiError(c.error, c).status >= 500 ? "error" : "warn";
  return (c.var.outcome?.action ?? "allow") === "allow" ? "info" : "warn";
}

function traceOf({ name, message, stack = "" }: Error): string[] {
  const frames = stack.replace(message, "").split("\n").slice(1);
  return [name, ...frames.map((frame) => frame.trim())];
}
