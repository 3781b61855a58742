import type { z } from "zod";
import { flowSchema, profileSchema, toolProfileSchema } from "../schemas/profile.ts";

export interface Fault {
  path: (string | number)[];
  message: string;
}

function knownKeysAt([section, entry]: PropertyKey[]): string[] {
  if (section === undefined) return Object.keys(profileSchema.shape);
  if (section === "destinations") return Object.keys(profileSchema.shape.destinations.unwrap().shape);
  if (entry === undefined || section === "rules") return [];
  return Object.keys((section === "tools" ? toolProfileSchema : flowSchema).shape);
}

/** The first thing that is wrong with a profile, at the key that is wrong. */
export function faultOf({ issues }: z.ZodError): Fault {
  // A mistyped key also makes the right one missing, and the typo is what to show.
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  const path = (issue?.path ?? []).map((key) => (typeof key === "number" ? key : String(key)));
  if (issue?.code === "unrecognized_keys") {
    const known = knownKeysAt(path);
    const cure = known.length > 0 ? ` Use one of ${known.join(", ")}.` : "";
    return { path: [...path, ...issue.keys.slice(0, 1)], message: `There is no such key.${cure}` };
  }
  if (issue?.message.endsWith("received null"))
    return { path, message: "Give it a value, or leave the key out." };
  if (issue?.code === "invalid_value" && issue.values.length > 1) {
    return { path, message: `Use one of ${issue.values.join(", ")}.` };
  }
  if (issue?.code === "invalid_type" && (issue.expected === "object" || issue.expected === "record")) {
    return { path, message: "Use keys with values, such as {key: value}." };
  }
  return { path, message: issue?.message ?? "This is not valid." };
}
