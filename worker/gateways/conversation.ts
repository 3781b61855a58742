import { type Run, runsFromValue } from "../../shared/logs/index.ts";
import { DOCUMENTS_KEY, SYSTEM_KEY, TOOLS_KEY } from "../../shared/logs/request.ts";
import type { Source } from "../../shared/schemas/finding.ts";
import { type ContextKind, contextOf } from "../../shared/schemas/trajectory.ts";
import type { Passage } from "./passages.ts";

const SOURCE_BY_KIND: Record<ContextKind, Source> = {
  instructions: "instructions",
  document: "retrieved",
  message: "agent",
  tool_definition: "tool_description",
};

/** Reads the messages with what their request shows the model beside them: system prompt, tools and documents. */
export function readConversation(request: object, messages: unknown[]): Run[] {
  const shown = Object.entries(request).filter(
    ([key, value]) => value != null && [SYSTEM_KEY, TOOLS_KEY, DOCUMENTS_KEY].some((name) => name.test(key)),
  );
  if (messages.length === 0 && shown.length === 0) return [];
  const opening = messages.length === 0 ? [{ role: "user", content: "" }] : [];
  return runsFromValue({ ...Object.fromEntries(shown), messages: [...opening, ...messages] });
}

/** Third-party text outside the tools' results, some of which stands inside a system prompt or a user message. */
export function contextPassages(runs: Run[]): Passage[] {
  return runs.flatMap(({ trajectory }) =>
    contextOf(trajectory).map(({ kind, text }) => ({ text, source: SOURCE_BY_KIND[kind] })),
  );
}
