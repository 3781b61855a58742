import { createMiddleware } from "hono/factory";
import { routePath } from "hono/route";
import type { AppEnv } from "../context.ts";
import { keyHolder } from "../middleware/auth.ts";
import { databaseOf } from "./queue.ts";
import { readReviewSettings } from "./settings.ts";

/** The queue holds everyone's logs, so neither an agent's key nor ALLOW_ANONYMOUS opens it. */
export const requireReviewKey = createMiddleware<AppEnv>(async (c, next) => {
  // The path's id is the caller's text.
  c.set("outcome", { route: routePath(c) });
  c.header("Cache-Control", "no-store");
  databaseOf(c.env);
  c.set("caller", await keyHolder(c, readReviewSettings(c.env).REVIEW_KEY, "REVIEW_KEY"));
  await next();
});
