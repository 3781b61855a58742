import { createMiddleware } from "hono/factory";
import type { ApiError } from "../../shared/schemas/errors.ts";
import type { AppContext, AppEnv } from "../context.ts";
import { toApiError } from "../http/errors.ts";

/**
 * Each gateway takes an error status in its own way: Portkey lets the call pass, and LiteLLM mostly fails it.
 * This replaces an error with the response that `answer` gives, unless it gives undefined.
 */
export function answerFailures(answer: (c: AppContext, error: ApiError) => Response | undefined) {
  return createMiddleware<AppEnv>(async (c, next) => {
    await next();
    const response = c.error && answer(c, toApiError(c.error, c));
    if (response) c.res = response;
  });
}
