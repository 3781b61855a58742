import { resolve } from "node:path";
import { asName, asObject, asText, type JsonObject } from "../../shared/logs/json.ts";
import { type Environment, homeOf } from "../background/place.ts";
import { CliError } from "../errors.ts";

export type Launch =
  | { command: string; args: string[]; env: Record<string, string>; cwd: string }
  | { url: URL; headers: Record<string, string>; type: string };

/** `${NAME}`, `${NAME:-default}` and `${env:NAME}`, or a whole value of `$NAME`. */
const VARIABLE = /\$\{(?:env:)?([^{}]+?)(?::-([^{}]*))?\}|^\$([A-Z_][A-Z\d_]*)$/g;
const FOLDER_VARIABLES = [
  "workspaceFolder",
  "workspacePath",
  "extensionPath",
  "CLAUDE_PLUGIN_ROOT",
  "CLAUDE_PROJECT_DIR",
];

export function isDisabled({ disabled, enabled }: JsonObject): boolean {
  return disabled === true || enabled === false;
}

/** How to reach a server, from any agent's spelling of its entry. */
export function launchOf(config: JsonObject, folder: string, env: Environment): Launch {
  const variables: Environment = {
    ...env,
    ...Object.fromEntries(FOLDER_VARIABLES.map((name) => [name, folder])),
    userHome: homeOf(env),
  };
  function variable(name: string, fallback?: string): string {
    const value = variables[name] || (fallback ?? variables[name]);
    if (value !== undefined) return value;
    throw new CliError("server_failed", `Its settings need the variable ${name}, which is not set.`);
  }
  const expand = (value: unknown) =>
    String(value).replace(VARIABLE, (_, braced, fallback, bare) => variable(braced ?? bare, fallback));
  const each = (values: unknown, fill: (value: string) => string) =>
    Object.fromEntries(Object.entries(asObject(values)).map(([key, value]) => [key, fill(String(value))]));

  if (asName(config.command)) {
    const passedOn = [config.env_vars ?? []]
      .flat()
      .flatMap((name) => (env[name as string] ? [[name, env[name as string]]] : []));
    return {
      command: expand(config.command),
      args: [config.args ?? []].flat().map(expand),
      env: { ...Object.fromEntries(passedOn), ...each(config.env, expand) },
      cwd: resolve(folder, expand(config.cwd ?? ".")),
    };
  }
  const address = expand(config.httpUrl ?? config.url ?? config.serverUrl);
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address))
    throw new CliError("server_failed", "Its settings give neither a command nor an http or https URL.");
  const token = asName(config.bearer_token_env_var);
  const headers = {
    ...each(config.headers ?? config.http_headers, expand),
    ...each(config.env_http_headers, (name) => variable(name)),
    ...(token && { authorization: `Bearer ${variable(token)}` }),
  };
  return { url: new URL(address), headers, type: asText(config.type) };
}
