import { createMiddleware } from "hono/factory";
import { ApiError } from "../../shared/schemas/errors.ts";
import type { AppContext, AppEnv, Caller } from "../context.ts";
import { settingOr } from "../settings.ts";

/** It reads only its own settings, so that a fault in the others is reported to key holders alone. */
export const requireKey = createMiddleware<AppEnv>(async (c, next) => {
  const keys = settingOr(c.env, "API_KEY", undefined);
  if (keys?.length) c.set("caller", await keyHolder(c, keys, "API_KEY"));
  else if (keys && settingOr(c.env, "ALLOW_ANONYMOUS", false)) c.set("caller", anonymousCaller(c));
  else {
    throw new ApiError(
      "misconfigured",
      "This deployment has no usable API key. Set the API_KEY secret, in printable ASCII. " +
        "To let anyone call it, leave that unset and set ALLOW_ANONYMOUS to true.",
    );
  }
  await next();
});

function anonymousCaller(c: AppContext): Caller {
  return { id: `address:${c.req.header("cf-connecting-ip") ?? "unknown"}` };
}

/** The caller who sent one of `keys`, which come from the named setting. */
export async function keyHolder(c: AppContext, keys: string[], setting: string): Promise<Caller> {
  const bearer = /^bearer +(.+)$/i.exec(c.req.header("authorization") ?? "")?.[1];
  const offered = [bearer, c.req.header("x-api-key")].filter((key): key is string => Boolean(key));
  if (offered.length === 0) {
    throw new ApiError(
      "unauthorized",
      "No API key was sent. Send it as Authorization: Bearer, or as x-api-key.",
    );
  }

  // Digests have one length, and every pair is compared, so the time taken says nothing of any key.
  const offeredDigests = await Promise.all(offered.map(digest));
  let caller: Caller | undefined;
  for (const [keyIndex, known] of (await Promise.all(keys.map(digest))).entries()) {
    for (const candidate of offeredDigests) {
      if (crypto.subtle.timingSafeEqual(known, candidate))
        caller = { id: `key:${known.join(".")}`, keyIndex };
    }
  }
  if (caller) return caller;
  throw new ApiError(
    "unauthorized",
    `The API key is wrong. Send one of the keys in this deployment's ${setting}.`,
  );
}

async function digest(key: string): Promise<Uint8Array> {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(key)));
}
