import { type Environment, homeOf } from "../background/place.ts";
import { AGENTS } from "../hook/agents/index.ts";

/** `rules` stands for commands and subagents too. Each may be a file, or a folder of them. */
export type Kind = "rules" | "skills" | "settings";

/** Where agents load files from, seen from a folder. Case is ignored, and `*` stands for any characters. */
export interface Place {
  kind: Kind;
  segments: string[];
}

const HOOKED = Object.values(AGENTS);

export function placesOf(paths: Partial<Record<Kind, string[]>>): Place[] {
  return Object.entries(paths).flatMap(([kind, list]) =>
    Array.from(new Set(list), (path) => ({ kind: kind as Kind, segments: path.split("/") })),
  );
}

/** The paths of these names in one folder. */
function under(folder: string, ...names: string[]): string[] {
  return names.map((name) => `${folder}/${name}`);
}

/** The manifest's folder marks the one above it as a plugin of Claude Code. */
const PLUGIN = ".claude-plugin/..";

export const PLACES = placesOf({
  settings: [
    ...HOOKED.flatMap(({ folder, settingsFile, localSettingsFile = settingsFile }) =>
      under(folder, settingsFile, localSettingsFile),
    ),
    ...[".mcp.json", ".codex/config.toml", ".cursor/mcp.json", ".vscode/mcp.json", ".roo/mcp.json"],
    ...[".kiro/settings/mcp.json", "gemini-extension.json", ".claude-plugin/*.json"],
    ...under(PLUGIN, "hooks/hooks.json"),
  ],
  rules: [
    ...HOOKED.flatMap(({ rules }) => rules),
    ...under(".claude", "commands", "agents", "output-styles"),
    ...under(PLUGIN, "commands", "agents"),
    ...under(".codex", "prompts", "agents"),
    ...under(".gemini", "GEMINI.md", "system.md", "commands", "agents"),
    ...under(".cursor", "commands", "agents"),
    ...under(".github", "copilot-instructions.md", "instructions", "prompts", "agents", "chatmodes"),
    ...under(".windsurf", "rules", "workflows"),
    ...under(".agents", "rules", "workflows"),
    ...under(".roo", "rules*", "commands"),
    ...[".windsurfrules", ".clinerules", ".roorules", ".kiro/steering"],
  ],
  skills: [
    ...HOOKED.flatMap(({ skills }) => skills),
    ...[".github/skills", ".windsurf/skills", ".cline/skills"],
  ],
});

/** It holds Claude Code's own records beside its servers. */
export const CLAUDE_STATE = ".claude.json";

const IN_HOME = placesOf({
  settings: [
    CLAUDE_STATE,
    ...["Library/Application Support", "AppData/Roaming"].map(
      (data) => `${data}/Claude/claude_desktop_config.json`,
    ),
    ...[".codeium/windsurf/mcp_config.json", ".copilot/mcp-config.json"],
  ],
  rules: [...under(".copilot", "copilot-instructions.md", "instructions", "agents"), "Documents/Cline/Rules"],
  skills: [".copilot/skills"],
});

/** What agents load for this user in every project, by the folder that it is seen from. */
export function userPlaces(env: Environment): [folder: string, places: Place[]][] {
  const ofAgents = HOOKED.map(({ folder, userFolder, userRules }): [string, Place[]] => {
    const moved = PLACES.filter(({ segments }) => segments[0] === folder);
    const own = placesOf({ rules: userRules ? [userRules] : [] });
    return [
      userFolder(env),
      [...own, ...moved.map((place) => ({ ...place, segments: place.segments.slice(1) }))],
    ];
  });
  return [[homeOf(env), [...PLACES, ...IN_HOME]], ...ofAgents];
}
