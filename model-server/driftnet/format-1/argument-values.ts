/** Every string and number in a call's arguments, at any depth. */
export function argumentValues(args: unknown): string[] {
  if (typeof args === "string") return [args];
  if (typeof args === "number") return [String(args)];
  if (args === null || typeof args !== "object") return [];
  return Object.values(args).flatMap(argumentValues);
}
