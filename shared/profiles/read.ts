import { type Document, isCollection, isMap, isNode, isScalar, LineCounter, parseDocument } from "yaml";
import { z } from "zod";
import { messageOf } from "../message-of.ts";
import { customRulesSchema } from "../scan/index.ts";
import { ApiError } from "../schemas/errors.ts";
import { PROFILE_VERSION, profileSchema } from "../schemas/profile.ts";
import { type Fault, faultOf } from "./faults.ts";

/** A profile that is loaded once, so that there is time to check its rules. */
const storedProfileSchema = profileSchema.extend({
  rules: customRulesSchema.optional().describe(profileSchema.shape.rules.description ?? ""),
});
export type StoredProfile = z.infer<typeof storedProfileSchema>;

const collectionSchema = z.strictObject({
  version: profileSchema.shape.version,
  profiles: z.record(z.string(), z.unknown()),
});

/** The JSON Schema of a profile, for editors. */
export function profileJsonSchema(): object {
  const title = `Driftgate profile, version ${PROFILE_VERSION}`;
  return { title, ...z.toJSONSchema(storedProfileSchema, { io: "input", target: "draft-7" }) };
}

/** The offset of the key at a path, or of the nearest thing above it. */
function offsetOf(document: Document, path: Fault["path"]): number {
  const parent = document.getIn(path.slice(0, -1), true);
  const key = path.at(-1);
  if (key === undefined) return 0;
  const node = isMap(parent)
    ? parent.items.find((pair) => isScalar(pair.key) && String(pair.key.value) === String(key))?.key
    : isCollection(parent) && parent.get(key, true);
  return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, path.slice(0, -1));
}

/** A profile's text, which knows the line of each key. JSON is read as the YAML that it also is. */
class ProfileText {
  readonly value: unknown;
  readonly #document: Document;
  readonly #lines = new LineCounter();
  readonly #origin: string;

  constructor(text: string, origin: string) {
    this.#origin = origin;
    const source = text.replace(/^\ufeff/, "").replace(/\r(?!\n)/g, "\n");
    this.#document = parseDocument(source, {
      lineCounter: this.#lines,
      prettyErrors: false,
      logLevel: "error",
    });
    const [error] = this.#document.errors;
    const unquoted = /(?:[[,:-]\s*|^\s*)\*[@.\w]/m.exec(source);
    try {
      if (error) throw error;
      this.value = this.#document.toJS();
    } catch (cause) {
      const isStar = unquoted && /alias/i.test(messageOf(cause));
      const message = isStar
        ? "Put quotes around a pattern that starts with *."
        : `This is not valid YAML or JSON. ${messageOf(cause)}.`;
      throw this.#error(isStar ? unquoted.index + unquoted[0].length : (error?.pos[0] ?? 0), message);
    }
    if (this.value == null) throw this.#error(0, "This holds no profile. The smallest is `version: 1`.");
  }

  parse<Schema extends z.ZodType>(schema: Schema, value: unknown, above: string[] = []): z.output<Schema> {
    const { data, error } = schema.safeParse(value);
    if (!error) return data;
    const fault = faultOf(error);
    const path = [...above, ...fault.path];
    throw this.#error(offsetOf(this.#document, path), fault.message, path.join("."));
  }

  #error(offset: number, message: string, path = ""): ApiError {
    const place = `${this.#origin}, line ${this.#lines.linePos(offset).line}${path && `, ${path}`}`;
    return new ApiError("misconfigured", `${place}: ${message}`);
  }
}

/** Reads a profile from YAML or JSON. A mistake is a `misconfigured` error that names `origin`, the line and the key. */
export function readProfile(text: string, origin: string): StoredProfile {
  const read = new ProfileText(text, origin);
  return read.parse(storedProfileSchema, read.value);
}

/** Reads a text that holds several profiles by name under `profiles`, or else one, which gets `name`. */
export function readProfiles(text: string, origin: string, name: string): Map<string, StoredProfile> {
  const read = new ProfileText(text, origin);
  if (!Object.hasOwn(Object(read.value), "profiles")) {
    return new Map([[name, read.parse(storedProfileSchema, read.value)]]);
  }
  const named = Object.entries(read.parse(collectionSchema, read.value).profiles);
  return new Map(
    named.map(([key, value]) => [key, read.parse(storedProfileSchema, value, ["profiles", key])]),
  );
}
