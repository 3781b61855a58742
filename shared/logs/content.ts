import { asObject, asText, field, isObject, type JsonObject } from "./json.ts";
import { textsOf } from "./ledger/texts.ts";

/** The text that a model saw, and the kinds of thing beside it that are not text. */
export interface Content {
  text: string;
  unread: string[];
}

const TEXT_TYPE = /^(?:(?:input|output|summary|reasoning)_)?text$/;
const MEDIA_TYPE =
  /^(?:input_)?(image|audio|video|file|media|document|blob|uri|base64|computer_screenshot|container_upload)(?:[_-](?:url|data|id))?$/;
/** Bedrock and Gemini name a block by its one key. */
const MEDIA_KEYS = ["image", "audio", "video", "document", "inlineData", "fileData"];
const PAYLOAD_KEYS = new Set(["data", "bytes", "blob", "base64", "file_data"]);
const TEXT_BLOCK_LABELS = new Set(["type", "id", "state"]);

/** The text of a block that holds nothing else. */
export function textOfBlock(block: JsonObject): string | undefined {
  if (block.type != null && !TEXT_TYPE.test(asText(block.type))) return undefined;
  const text = block.text ?? (block.type == null ? undefined : block.content);
  return typeof text === "string" ? text : undefined;
}

/** What kind of attachment a block is, or undefined where it is none. */
export function mediaKind(block: JsonObject): string | undefined {
  if (typeof block.blob === "string" && "uri" in block) return "file";
  if (typeof block.type === "string") return MEDIA_TYPE.exec(block.type)?.[1]?.replace("computer_", "");
  const key = MEDIA_KEYS.find((name) => {
    const body = asObject(field(block, name));
    return (body.source ?? field(body, "mimeType") ?? field(body, "fileUri")) != null;
  });
  return key?.endsWith("Data") ? "file" : key;
}

/** A document that carries its own text, which the model reads like any other. */
function isTextDocument(block: JsonObject): boolean {
  const source = asObject(block.source ?? asObject(block.document).source);
  return source.type === "text" || (source.text ?? source.content) != null;
}

function isPayload(key: string, value: unknown): boolean {
  if (typeof value !== "string") return key === "bytes";
  return (PAYLOAD_KEYS.has(key) || value.startsWith("data:")) && !/ /.test(value);
}

/** Any JSON as compact text, whole but for binary and encrypted payloads. */
export function readData(value: unknown): Content {
  if (value === undefined || value === null) return { text: "", unread: [] };
  if (typeof value === "string") return { text: value, unread: [] };
  const unread = new Set<string>();
  const insideMedia = new WeakSet<object>();
  const text = JSON.stringify(value, function (this: object, key: string, child: unknown) {
    if (key.startsWith("encrypted_") && typeof child === "string" && !/ /.test(child)) {
      unread.add("encrypted content");
      return undefined;
    }
    if (insideMedia.has(this) && isPayload(key, child)) return undefined;
    if (!isObject(child)) return child;
    const kind = insideMedia.has(this) ? undefined : attachmentKind(child);
    if (kind) unread.add(`an attachment (${kind})`);
    if (kind || insideMedia.has(this)) insideMedia.add(child);
    return child;
  });
  return { text, unread: [...unread] };
}

const ATTACHMENT_BODY =
  /^(?:source|data|blob|base64|image|file|image_url|file_(?:id|url|data)|fileId|mediaType)$/;

/** Stricter than `mediaKind`, since a tool's own data can say `type: "file"` of a directory entry. */
function attachmentKind(block: JsonObject): string | undefined {
  const kind = mediaKind(block);
  if (!kind || isTextDocument(block)) return undefined;
  const isOnlyNamed = /^(?:file|document|uri)$/.test(asText(block.type));
  return !isOnlyNamed || Object.keys(block).some((key) => ATTACHMENT_BODY.test(key)) ? kind : undefined;
}

function readBlock(block: unknown): Content | undefined {
  if (!isObject(block)) return undefined;
  const text = textOfBlock(block);
  const strings = Object.keys(block).filter(
    (key) => typeof block[key] === "string" && !TEXT_BLOCK_LABELS.has(key),
  );
  const isOnlyText = block.type == null ? Object.keys(block).length === 1 : strings.length === 1;
  if (text !== undefined && isOnlyText) {
    const more = textsOf({ ...block, [typeof block.text === "string" ? "text" : "content"]: "" });
    return { text: [text, ...more].join("\n"), unread: [] };
  }
  if ("json" in block && Object.keys(block).length === 1) return readData(block.json);
  return undefined;
}

/** A tool's result where a format allows content blocks: text blocks are unwrapped, the rest stays JSON. */
export function readBlocks(value: unknown): Content {
  const blocks: unknown[] = Array.isArray(value) ? value : [value];
  const unwrapped = blocks.map(readBlock);
  if (blocks.length > 0 && unwrapped.every((block) => block === undefined)) return readData(value);
  return joinContent(unwrapped.map((block, at) => block ?? readData(blocks[at])));
}

export function joinContent(pieces: Content[]): Content {
  return {
    text: pieces.flatMap(({ text }) => text || []).join("\n"),
    unread: [...new Set(pieces.flatMap(({ unread }) => unread))],
  };
}
