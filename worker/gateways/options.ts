import { type HookOptions, hookQuerySchema, OPTION_HEADER_PREFIX } from "../../shared/schemas/gateways.ts";
import { type Mode, modeSchema } from "../../shared/schemas/verdict.ts";
import type { AppContext } from "../context.ts";
import { parseQuery } from "../http/query.ts";
import { settingOr } from "../settings.ts";

/** The URL and the headers are set by the gateway's operator. Its clients can reach only the body. */
function given(c: AppContext, name: string): string | undefined {
  return c.req.query(name) ?? c.req.header(OPTION_HEADER_PREFIX + name);
}

export function hookOptions(c: AppContext): HookOptions {
  const entries = hookQuerySchema.keyof().options.flatMap((name): [string, string][] => {
    const value = given(c, name);
    return value === undefined ? [] : [[name, value]];
  });
  return parseQuery(c, hookQuerySchema, Object.fromEntries(entries));
}

/** Known before anything can fail. A MODE that cannot be read counts as enforce. */
export function hookMode(c: AppContext): Mode {
  return c.var.hookMode ?? modeSchema.safeParse(given(c, "mode")).data ?? settingOr(c.env, "MODE", "enforce");
}
