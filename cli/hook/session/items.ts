import { readUserText } from "../../../shared/logs/harness.ts";
import type { Run } from "../../../shared/logs/index.ts";
import {
  type ContextItem,
  observationText,
  type ToolDefinition,
  type Trajectory,
} from "../../../shared/schemas/trajectory.ts";
import type { Call } from "../agents/agent.ts";

export interface CallItem extends Call {
  kind: "call";
  thought?: string | undefined;
  /** Absent while it has not run. */
  obs?: string | undefined;
  /** A transcript may hold this result with its attack cut out. */
  wasFlagged?: boolean;
}

/** A session as a flat list, whose pieces can be joined and cut with no index to keep right. */
export type Item =
  | CallItem
  | { kind: "user" | "system"; text: string }
  | { kind: "context"; item: Omit<ContextItem, "before"> }
  | { kind: "tool"; definition: ToolDefinition };

export function itemsOfRun({ trajectory, locations }: Run): Item[] {
  const { system, task, tools = [], context = [], steps } = trajectory;
  const said = (kind: "user" | "system", text?: string | null): Item[] => (text ? [{ kind, text }] : []);
  const told = (step: number): Item[] =>
    context.flatMap(({ before = 0, ...item }) =>
      Math.min(before, steps.length) === step ? [{ kind: "context", item }] : [],
    );
  return [
    ...said("system", system),
    ...tools.map((definition): Item => ({ kind: "tool", definition })),
    ...said("user", task),
    ...steps.flatMap(({ user, tool, args, thought, obs }, at): Item[] => [
      ...told(at),
      ...said("user", user),
      {
        kind: "call",
        id: locations[at]?.call_id,
        tool,
        args,
        thought: thought ?? undefined,
        obs: obs == null ? undefined : observationText(obs),
      },
    ]),
    ...told(steps.length),
  ];
}

/** A prompt can carry attached files and notifications, which are not the user's words. */
export function itemsOfPrompt(prompt: string, isFromPerson: boolean): Item[] {
  return readUserText(prompt).flatMap((event): Item[] => {
    if (event.kind === "context") {
      return [{ kind: "context", item: { kind: event.source, name: event.name, text: event.text } }];
    }
    if (event.kind === "user" && isFromPerson) return [{ kind: "user", text: event.text }];
    const isMessage = event.kind === "user" || event.kind === "result";
    return isMessage ? [{ kind: "context", item: { kind: "message", text: event.text } }] : [];
  });
}

export function trajectoryOf(items: readonly Item[]): Trajectory {
  const system = new Set<string>();
  const tools = new Map<string, ToolDefinition>();
  const context = new Map<string, ContextItem>();
  const steps: Trajectory["steps"] = [];
  let task = "";
  let said: string[] = [];
  for (const item of items) {
    if (item.kind === "call") {
      const { tool, args, thought, obs } = item;
      const user = said.join("\n\n");
      if (steps.length === 0) task = user;
      steps.push({ ...(user && steps.length > 0 && { user }), ...(thought && { thought }), tool, args, obs });
      said = [];
    } else if (item.kind === "context") {
      if (!context.has(item.item.text)) context.set(item.item.text, { ...item.item, before: steps.length });
    } else if (item.kind === "tool") tools.set(item.definition.name, item.definition);
    else if (item.kind === "system") system.add(item.text);
    else said.push(item.text);
  }
  return {
    ...(system.size > 0 && { system: [...system].join("\n\n") }),
    ...(task && { task }),
    ...(tools.size > 0 && { tools: [...tools.values()] }),
    ...(context.size > 0 && { context: [...context.values()] }),
    steps,
  };
}
