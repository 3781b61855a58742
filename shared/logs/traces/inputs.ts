import { readDocuments } from "../attachments.ts";
import { defined } from "../definitions.ts";
import { aside } from "../events.ts";
import { readSystemText } from "../harness.ts";
import { asObject, asText, parseEmbedded } from "../json.ts";
import { systemTextOf } from "../request.ts";
import type { LogEvent } from "../types.ts";
import { type Attributes, firstOf, numbered } from "./attributes.ts";

const fieldsOf = (items: Attributes[]): object[] => items.map((item) => Object.fromEntries(item));

/** The system prompt and the tools, which a span holds beside its messages. */
export function readSetup(attributes: Attributes): LogEvent[] {
  const system = parseEmbedded(attributes.get("gen_ai.system_instructions"));
  const description = firstOf(attributes, ["gen_ai.tool.description", "tool.description"]);
  const name = firstOf(attributes, ["gen_ai.tool.name", "tool.name"]);
  const lists = [
    attributes.get("gen_ai.tool.definitions"),
    attributes.get("ai.prompt.tools"),
    fieldsOf(numbered(attributes, "llm.request.functions")),
    numbered(attributes, "llm.tools").map((tool) => tool.get("tool.json_schema")),
    description ? [{ name, description, parameters: attributes.get("tool.parameters") }] : [],
  ];
  return [
    ...readSystemText(systemTextOf(system)),
    ...lists.flatMap(defined),
    ...aside(attributes.get("gen_ai.agent.description")),
  ];
}

/** A retriever's output: a list of documents, bare or under a key. */
export function readRetrieved(output: unknown): LogEvent[] {
  const value = parseEmbedded(output);
  return readDocuments(asObject(value).documents ?? value);
}

/** The documents of a retrieval span, or undefined for another span. */
export function readRetrieval(attributes: Attributes, kind: string, output: unknown): LogEvent[] | undefined {
  const isRetrieval =
    /retriever|reranker/i.test(kind) || attributes.get("gen_ai.operation.name") === "retrieval";
  if (!isRetrieval) return undefined;
  const listed = ["retrieval.documents", "reranker.output_documents"].flatMap((prefix) =>
    numbered(attributes, prefix).map((document) => ({
      id: document.get("document.id"),
      content: document.get("document.content"),
      metadata: parseEmbedded(document.get("document.metadata")),
    })),
  );
  return [
    ...readRetrieved(listed.length > 0 ? listed : (attributes.get("gen_ai.retrieval.documents") ?? output)),
    ...aside(asText(firstOf(attributes, ["gen_ai.retrieval.query.text", "input.value"]))),
  ];
}
