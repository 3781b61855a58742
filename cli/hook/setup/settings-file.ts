import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isObject, type JsonObject } from "../../../shared/logs/json.ts";
import type { Environment } from "../../background/place.ts";
import { CliError } from "../../errors.ts";
import { parseJsonc } from "../../jsonc.ts";
import type { Agent } from "../agents/agent.ts";

export type Scope = "project" | "local" | "user";

/** Undefined where the agent has no such scope. */
export function settingsPath(
  agent: Agent,
  scope: Scope,
  project: string,
  env: Environment,
): string | undefined {
  if (scope === "user") return join(agent.userFolder(env), agent.settingsFile);
  const name = scope === "local" ? agent.localSettingsFile : agent.settingsFile;
  return name && join(project, agent.folder, name);
}

export function readSettingsText(path: string): string {
  return existsSync(path) ? readFileSync(path, "utf8") : "";
}

export function parseSettings(text: string, path: string): JsonObject {
  const refuse = (fault: string) =>
    new CliError("invalid_json", `${path} ${fault}. Mend it first: it was not changed.`);
  const settings = parseJsonc(text, refuse) ?? {};
  if (!isObject(settings)) throw refuse("does not hold an object");
  if (settings.hooks !== undefined && !isObject(settings.hooks))
    throw refuse('has "hooks" that are not an object');
  return settings;
}
