import { mediaKind, readData } from "./content.ts";
import { noted, told } from "./events.ts";
import { asName, asObject, asText, field, isObject, type JsonObject, objectsOf } from "./json.ts";
import { proseOf } from "./ledger/texts.ts";
import { notes } from "./notes.ts";
import type { LogEvent } from "./types.ts";

const TEXT_MEDIA = /^(?:text\/|application\/(?:json|xml|x?-?yaml)|(?:txt|md|csv|html)$)/;
const SOURCE_PART = /^(?:search_result|source|source-url|source-document|resource|resource_link)$/;

function decodeBase64(data: string): string | undefined {
  try {
    const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: false }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** The text of a file that travels in the log: as it is, in base64, or as a data URL. */
function textOfFile(file: JsonObject): string | undefined {
  const source = asObject(file.source);
  if (source.type === "text") return asText(source.data);
  if ((source.text ?? source.content) != null) return proseOf(source.text ?? source.content);
  const payload = asText(source.data ?? source.bytes ?? file.data ?? file.file_data ?? file.url);
  const [prefix = "", urlType] = /^data:([^,]{0,100});base64,/.exec(payload) ?? [];
  const types = ["mediaType", "mimeType", "contentType", "format"].map((key) =>
    field({ ...file, ...source }, key),
  );
  const isText = [urlType, ...types].some((type) => TEXT_MEDIA.test(asText(type)));
  return isText && payload !== "" ? decodeBase64(payload.slice(prefix.length)) : undefined;
}

function readFile(file: JsonObject, kind: string): LogEvent[] {
  const text = textOfFile(file);
  if (text === undefined) return noted(notes.unreadContent(`an attachment from the user (${kind})`));
  const beside = [file.title, file.context].filter((value) => typeof value === "string");
  return told("document", file.title ?? file.filename ?? file.name, [...beside, text].join("\n"));
}

/** A block of a message that is a document or a search result, or undefined where it is neither. */
export function readAttachedPart(part: JsonObject): LogEvent[] | undefined {
  if (SOURCE_PART.test(asText(part.type)) || isObject(part.searchResult))
    return told("document", part.url ?? part.source ?? part.type, proseOf(part));
  const kind = mediaKind(part);
  if (!kind) return undefined;
  return readFile([part.document, part.file, field(part, "inlineData")].find(isObject) ?? part, kind);
}

/** What a reply quotes of its sources. For a hosted search, the log shows no more of them. */
export function readCitations({ citations, annotations }: JsonObject): LogEvent[] {
  return [citations, annotations].flatMap(objectsOf).flatMap((cited) => {
    const { title, url, cited_text: quoted } = asObject(cited.url_citation ?? cited);
    return told("document", url ?? title, proseOf([title, quoted]));
  });
}

/** Files that stand beside a message's content, as in Ollama and the AI SDK 4. */
export function readAttachedFiles(message: JsonObject): LogEvent[] {
  const lists = [message.images, message.experimental_attachments, message.attachments];
  return lists.flatMap((list, at) =>
    Array.isArray(list) ? list.flatMap((file) => readFile(asObject(file), at === 0 ? "image" : "file")) : [],
  );
}

/** Retrieved documents, as a request or a retriever's span lists them. */
export function readDocuments(documents: unknown): LogEvent[] {
  return (Array.isArray(documents) ? documents : [documents]).flatMap((document) => {
    const outer = asObject(document);
    const fields = { ...outer, ...asObject(outer.kwargs ?? outer.data ?? outer.document) };
    const { source, title } = { ...asObject(fields.metadata), ...fields };
    const body = [fields.text, fields.content, field(fields, "pageContent")].find(asText);
    const { text, unread } = readData(document);
    return [
      ...told("document", asName(source ?? title ?? fields.id), proseOf([body, document]) || text),
      ...unread.flatMap((what) => noted(notes.unreadContent(what))),
    ];
  });
}
