import { createHash } from "node:crypto";
import { isObject } from "../../shared/logs/json.ts";

/** The same for the same value, in whatever order its keys were written. */
export function canonicalJson(value: unknown, indent?: number): string {
  const inOrder = (_: string, member: unknown) =>
    isObject(member)
      ? Object.fromEntries(Object.entries(member).sort(([a], [b]) => (a < b ? -1 : 1)))
      : member;
  return JSON.stringify(value, inOrder, indent);
}

export function fingerprintOf(value: unknown): string {
  return createHash("sha256").update(canonicalJson(value)).digest("hex");
}
