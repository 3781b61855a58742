import { lstatSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { isProfilePath, openProfile } from "../../../shared/node/profile-files.ts";
import { isFolder } from "../../../shared/node/walk.ts";
import { CliError } from "../../errors.ts";
import type { Io } from "../../io.ts";
import { difference } from "../../output/difference.ts";
import { printableLines } from "../../output/text.ts";
import { replaceFile } from "../../replace-file.ts";
import { AGENTS } from "../agents/index.ts";
import type { AgentName, HookFlags } from "../settings.ts";
import { type HookCommand, ownLauncher, readCommand } from "./command.ts";
import { installedIn, withHooks, withoutHooks } from "./edit.ts";
import { parseSettings, readSettingsText, settingsPath } from "./settings-file.ts";

export interface InitFlags extends HookFlags {
  user?: boolean;
  local?: boolean;
  project?: string;
  command?: string;
  dryRun?: boolean;
  undo?: boolean;
}

/** A flag that is left out keeps its value, so that repeating `init` never ends enforcement. */
function hookFor(
  agent: AgentName,
  flags: InitFlags,
  earlier: HookCommand | undefined,
  { env }: Io,
): HookCommand {
  const launcher = flags.command ?? (earlier?.launcher === "driftgate" ? earlier.launcher : ownLauncher());
  if (!readCommand(agent, `${launcher} hook ${agent}`)) {
    throw new CliError(
      "misconfigured",
      "--command must end in driftgate, or --undo could not find the hooks.",
    );
  }
  const isFile = flags.profile !== undefined && isProfilePath(flags.profile);
  const profile = isFile ? resolve(flags.profile as string) : flags.profile;
  // A deployment has names of its own.
  if (profile && (isFile || !env.DRIFTGATE_URL)) openProfile(profile, env);
  return {
    launcher,
    mode: flags.mode ?? earlier?.mode ?? "observe",
    profile: profile ?? earlier?.profile,
    timeout: flags.timeout ?? earlier?.timeout,
  };
}

function advice(agent: AgentName, hook: HookCommand, flags: InitFlags): string[] {
  const { title, nextStep } = AGENTS[agent];
  const isShared = !flags.user && !flags.local && hook.launcher === ownLauncher();
  return [
    hook.mode === "enforce"
      ? `Driftgate guards ${title} in enforce mode.`
      : `Driftgate watches ${title} in observe mode, and stops nothing until you repeat this with --mode enforce.`,
    ...(isShared
      ? ["The hooks name this machine's paths. For a file that you commit, add --command driftgate."]
      : []),
    ...(/[/\\]_npx[/\\]/.test(hook.launcher)
      ? ["They point into npx's cache. Install Driftgate, and repeat this."]
      : []),
    nextStep,
    "Then run driftgate doctor. To take the hooks out, repeat this with --undo.",
  ];
}

export function init(agent: AgentName, flags: InitFlags, io: Io): void {
  const say = (...lines: string[]) => io.stdout.write(`${printableLines(lines.join("\n"))}\n`);
  const project = resolve(flags.project ?? ".");
  if (!isFolder(project)) throw new CliError("misconfigured", `${project} is not a folder.`);
  const path = settingsPath(
    AGENTS[agent],
    flags.user ? "user" : flags.local ? "local" : "project",
    project,
    io.env,
  );
  if (!path)
    throw new CliError("misconfigured", `${AGENTS[agent].title} has no local settings. Leave --local out.`);

  const before = readSettingsText(path);
  const earlier = installedIn(parseSettings(before, path), agent)[0]?.hook;
  const hook = flags.undo ? undefined : hookFor(agent, flags, earlier, io);
  const after = hook ? withHooks(before, path, agent, hook) : withoutHooks(before, path, agent);
  if (after === before) {
    return void say(
      hook ? `${path} already has the hooks, in ${hook.mode} mode.` : `${path} has no Driftgate hooks.`,
    );
  }
  io.stdout.write(`${difference(path, before, after, io)}\n`);
  if (flags.dryRun) return void say("Nothing was written.");

  if (after === "" && !lstatSync(path).isSymbolicLink()) rmSync(path);
  else replaceFile(path, after || "{}\n");
  say(...(hook ? advice(agent, hook, flags) : ["The hooks are taken out."]));
}
