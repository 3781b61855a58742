import type { Profile, ToolProfile } from "../schemas/profile.ts";
import { fitsGlob } from "./glob.ts";

function specificity(pattern: string): number {
  return pattern.includes("*") ? pattern.replaceAll("*", "").length : Number.MAX_SAFE_INTEGER;
}

/** Looks up what a profile says of a tool. For each key, the most specific entry that sets it wins. */
export function toolLookup({ tools = {} }: Profile): (tool: string) => ToolProfile {
  const entries = Object.entries(tools).sort(([a], [b]) => specificity(a) - specificity(b));
  const known = new Map<string, ToolProfile>();
  return (tool) => {
    const described: ToolProfile =
      known.get(tool) ??
      Object.assign({}, ...entries.flatMap(([pattern, entry]) => (fitsGlob(pattern, tool) ? [entry] : [])));
    known.set(tool, described);
    return described;
  };
}
