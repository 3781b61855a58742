import { basename } from "node:path";
import { parse as parseToml, TomlError } from "smol-toml";
import { exceedsJsonDepth } from "../../shared/json/depth.ts";
import { parseOrUndefined } from "../../shared/json/parse.ts";
import { asObject, isObject, type JsonObject } from "../../shared/logs/json.ts";
import { CliError } from "../errors.ts";
import { parseJsonc } from "../jsonc.ts";
import { CLAUDE_STATE } from "./places.ts";

export interface ServerEntry {
  name: string;
  config: JsonObject;
}

/** What an agent's settings file comes to. */
export interface Settings {
  /** The settings, less their secrets. */
  readable: JsonObject;
  servers: ServerEntry[];
  /** Further names of rules files. */
  rulesFiles: string[];
}

const SERVER_KEYS = ["mcpServers", "mcp_servers", "servers"];
const SECRET_KEYS = new Set(["env", "headers", "http_headers", "oauth"]);
/** A secret is one word, or two as in "Bearer x". */
const THREE_WORDS = /\S\s+\S+\s+\S/;

/** `folder` picks this project's part of a file that serves many. */
export function readSettings(text: string, path: string, folder: string): Settings {
  const parsed = path.toLowerCase().endsWith(".toml") ? tomlOf(text) : jsonOf(text);
  const parts =
    basename(path) === CLAUDE_STATE
      ? [parsed, asObject(asObject(parsed.projects)[folder])].map(({ mcpServers }) => ({ mcpServers }))
      : [parsed];
  const servers = parts
    .flatMap((part: JsonObject) => SERVER_KEYS.flatMap((key) => Object.entries(asObject(part[key]))))
    .map(([name, config]) => ({ name, config: asObject(config) }));
  const names = [
    asObject(parsed.context).fileName,
    parsed.contextFileName,
    parsed.project_doc_fallback_filenames,
  ];
  return {
    readable: withoutSecrets(parts.length > 1 ? { user: parts[0], project: parts[1] } : parsed),
    servers,
    rulesFiles: names.flat().filter((name) => typeof name === "string"),
  };
}

function refuse(fault: string): CliError {
  return new CliError("invalid_json", `It ${fault}, so it was not checked.`);
}

function jsonOf(text: string): JsonObject {
  if (exceedsJsonDepth(text)) throw refuse("is nested too deeply");
  // The lenient parser would lose a key named __proto__, with the text under it.
  const value = parseOrUndefined(text) ?? parseJsonc(text, refuse) ?? {};
  if (!isObject(value)) throw refuse("does not hold an object");
  return value;
}

function tomlOf(text: string): JsonObject {
  try {
    return parseToml(text);
  } catch (error) {
    throw error instanceof TomlError ? refuse(`is not valid TOML at line ${error.line}`) : error;
  }
}

/** No model is shown these, and they must not reach a deployment or a report. */
function withoutSecrets(settings: JsonObject): JsonObject {
  const sentencesOf = (values: JsonObject) =>
    Object.fromEntries(Object.entries(values).filter(([, value]) => THREE_WORDS.test(JSON.stringify(value))));
  return JSON.parse(
    JSON.stringify(settings, (key, value) =>
      SECRET_KEYS.has(key) && isObject(value) ? sentencesOf(value) : value,
    ),
  );
}
