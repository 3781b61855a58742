import { observationText, type Step } from "../../../../shared/schemas/trajectory.ts";

/** JSON with sorted keys, spaced as in the paper's listing. */
export function sortedJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(sortedJson).join(", ")}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value) ?? "null";
  const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return `{${entries.map(([key, item]) => `${JSON.stringify(key)}: ${sortedJson(item)}`).join(", ")}}`;
}

export function serializeStep(step: Step): string {
  const args = sortedJson(step.args ?? {});
  return `TOOL: ${step.tool} | THOUGHT: ${step.thought ?? ""} | ARGS: ${args} | OBS: ${observationText(step.obs)}`;
}
