import { createMiddleware } from "hono/factory";
import { ApiError } from "../../shared/schemas/errors.ts";
import type { AppContext, AppEnv, Bindings } from "../context.ts";
import { writeLog } from "../middleware/request-log.ts";
import type { Noted } from "./checks.ts";
import { openPrunedQueue, openQueue } from "./queue.ts";
import { tagsOf } from "./tags.ts";
import { writeChecks } from "./write.ts";

/** Hands the request's checks to the review queue, if there is one, after the verdict has gone. */
export const keepChecks = createMiddleware<AppEnv>(async (c, next) => {
  await next();
  const { checks = [] } = c.var;
  if (c.env.REVIEW_DB && checks.length > 0) c.executionCtx.waitUntil(keep(c, checks));
});

async function keep(c: AppContext, checks: Noted[]): Promise<void> {
  const { requestId } = c.var;
  try {
    // Masking takes CPU time, which must come after the response.
    await new Promise((resolve) => setTimeout(resolve, 1));
    const arrival = { ...tagsOf(c), requestId, time: new Date() };
    const leftOut = await writeChecks(await openQueue(c.env), checks, arrival);
    if (leftOut > 0) writeLog(c.env, "warn", "review_left_out", { request_id: requestId, checks: leftOut });
  } catch (error) {
    // The database's own messages name tables and limits. Others may quote the caller's text.
    const isSafe = error instanceof ApiError || (error instanceof Error && error.message.startsWith("D1_"));
    const message = isSafe ? error.message : undefined;
    writeLog(c.env, "error", "review_write_failed", { request_id: requestId, message });
  }
}

/** For a cron trigger, so that retention holds while nothing is flagged and nobody looks. */
export async function pruneOnSchedule(_event: unknown, env: Bindings): Promise<void> {
  if (env.REVIEW_DB) await openPrunedQueue(env);
}
