import { maskText } from "../../shared/review/mask.ts";
import type { Tags } from "../../shared/schemas/review.ts";
import type { AppContext } from "../context.ts";

const LONGEST_NAME = 128;

/** A name that the caller chose, made fit for a log line. */
export function loggable(name: string): string {
  return maskText(name.slice(0, LONGEST_NAME * 4)).slice(0, LONGEST_NAME);
}

/** A header holds ASCII only, so other names come percent-encoded. */
function decoded(header: string): string {
  try {
    return decodeURIComponent(header);
  } catch {
    return header;
  }
}

/** No tag is ever refused: it must not cost the caller a verdict. */
export function tagsOf(c: AppContext): Tags {
  const tag = (name: keyof Tags) =>
    loggable((c.req.query(name) || decoded(c.req.header(`x-driftgate-${name}`) ?? "")).trim()) || undefined;
  return { agent: tag("agent"), session: tag("session") };
}
