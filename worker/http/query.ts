import { z } from "zod";
import { parseOrThrow } from "../../shared/schemas/errors.ts";
import type { AppContext } from "../context.ts";

const flagSchema = z.stringbool();

/** Validates the query against a schema whose switches are booleans, as they are in a JSON body. */
export function parseQuery<Schema extends z.ZodObject>(
  c: AppContext,
  schema: Schema,
  query = c.req.query(),
): z.output<Schema> {
  const given = Object.entries(query).map(([name, value]) => {
    const isSwitch = Object.hasOwn(schema.shape, name) && schema.shape[name].safeParse(true).success;
    return [name, isSwitch ? (flagSchema.safeParse(value || "true").data ?? value) : value];
  });
  return parseOrThrow(schema, Object.fromEntries(given));
}
