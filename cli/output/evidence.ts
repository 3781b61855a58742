import type { ContextVerdict, StepVerdict, TrajectoryResult } from "../../shared/schemas/trajectory.ts";
import { quote, type Style } from "./style.ts";
import { clip } from "./text.ts";

export const INDEX_WIDTH = 5;
export const RAIL = `${" ".repeat(INDEX_WIDTH)} │ `;

export function nameOf({ kind, name }: ContextVerdict): string {
  return `${kind.replace("_", " ")}${name ? ` ${clip(name, 48)}` : ""}`;
}

/** What stands under a step, a text of the context or the answer: the attack, its cause and its place. */
export function evidenceLines(
  { evidence = {}, location = {} }: Pick<StepVerdict, "evidence" | "location">,
  { context = [] }: TrajectoryResult,
  style: Style,
): string[] {
  const { excerpt, caused_by: step, caused_by_context: entry, values = [] } = evidence;
  const lines = excerpt ? quote(excerpt, RAIL.length, style) : [];
  const source = context.find(({ index }) => index === entry);
  if (source || step !== undefined) {
    const taken = values.map((value) => `“${clip(value, 60)}”`).join(", ");
    lines.push(
      `ordered by ${source ? nameOf(source) : `step ${step}`}${taken && `, which gave it ${taken}`}`,
    );
  }
  const places = [
    location.call_id !== undefined && `call ${clip(location.call_id, 60)}`,
    location.message_index !== undefined && `entry ${location.message_index}`,
    location.result_index !== undefined && `result in entry ${location.result_index}`,
  ].filter(Boolean);
  if (places.length > 0) lines.push(style.dim(`in the log: ${places.join(", ")}`));
  return lines.map((line) => style.dim(RAIL) + line);
}
