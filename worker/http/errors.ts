import type { Hono } from "hono";
import { ApiError } from "../../shared/schemas/errors.ts";
import type { AppContext, AppEnv } from "../context.ts";

const DEFAULT_RETRY_SECONDS = 5;

/** Anything but an `ApiError` is a fault of ours, and its message is not for the caller. */
export function toApiError(error: unknown, c: AppContext): ApiError {
  if (error instanceof ApiError) return error;
  return new ApiError(
    "internal",
    `Driftgate failed, and the input was not checked. Its logs have more under request ${c.var.requestId}.`,
  );
}

export function answerError(error: unknown, c: AppContext): Response {
  const apiError = toApiError(error, c);
  const { status, retryAfterSeconds = DEFAULT_RETRY_SECONDS } = apiError;
  if (status === 429 || status === 503) c.header("Retry-After", String(retryAfterSeconds));
  if (status === 401) c.header("WWW-Authenticate", "Bearer");
  return c.json(apiError.toJSON(), status);
}

/** Hono finds no route both for an unknown path and for a known one with another method. */
export function rejectUnrouted({ routes }: Hono<AppEnv>, c: AppContext): never {
  const paths = [c.req.path, c.req.path.replace(/[^/]+$/, ":id")];
  const matching = routes.filter(({ path, method }) => paths.includes(path) && method !== "ALL");
  const methods = new Set(matching.map(({ method }) => method));
  if (methods.size === 0) throw new ApiError("not_found", "There is no such route. /docs lists them.");
  c.set("outcome", { route: matching[0]?.path });
  const allowed = [...methods].join(", ");
  c.header("Allow", allowed);
  throw new ApiError("method_not_allowed", `${c.req.path} does not take ${c.req.method}. Use ${allowed}.`);
}
