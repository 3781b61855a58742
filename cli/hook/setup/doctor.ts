import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { messageOf } from "../../../shared/message-of.ts";
import { openChecker } from "../../background/checker.ts";
import { askIfRunning } from "../../background/client.ts";
import { HAS_PRIVATE_SOCKETS } from "../../background/place.ts";
import { EXIT } from "../../exit-codes.ts";
import type { Io } from "../../io.ts";
import { styleFor } from "../../output/style.ts";
import { clip, jsonLine, printable } from "../../output/text.ts";
import { AGENTS } from "../agents/index.ts";
import { TRIAL_RUN } from "../answer.ts";
import { findingsPath } from "../log.ts";
import { lastHeardFrom } from "../session/journal.ts";
import { AGENT_NAMES, type AgentName } from "../settings.ts";
import { ownLauncher, writeCommand } from "./command.ts";
import { type Installed, installedIn } from "./edit.ts";
import { parseSettings, readSettingsText, settingsPath } from "./settings-file.ts";
import { tryHooks } from "./trial.ts";

export interface DoctorFlags {
  project?: string;
  json?: boolean;
}

interface Check {
  subject: string;
  status: "ok" | "note" | "fault";
  message: string;
}

/** The first check may download the model's encoder. */
const LOCAL_TIMEOUT_MS = 600_000;
const REMOTE_TIMEOUT_MS = 35_000;

async function checkModel({ env }: Io): Promise<Check> {
  try {
    const checker = openChecker({ env, timeoutMs: env.DRIFTGATE_URL ? REMOTE_TIMEOUT_MS : LOCAL_TIMEOUT_MS });
    const { model } = await checker.check(TRIAL_RUN).finally(checker.close);
    const server = HAS_PRIVATE_SOCKETS && (await askIfRunning("status", env));
    const local = server ? `in the background server (process ${server.pid})` : "on this machine";
    const where = env.DRIFTGATE_URL ? `at ${env.DRIFTGATE_URL}` : local;
    return { subject: "model", status: "ok", message: `${model} answers ${where}.` };
  } catch (error) {
    return { subject: "model", status: "fault", message: messageOf(error) };
  }
}

/** A project's settings may be a stranger's, so only a command that `init` would write is ever run. */
function isOwnCommand(agent: AgentName, { event, command, hook }: Installed): boolean {
  const moment = AGENTS[agent].events[event] ?? "call";
  return (
    [ownLauncher(), "driftgate"].includes(hook.launcher) && command === writeCommand(agent, hook, moment)
  );
}

async function faultIn(agent: AgentName, installed: Installed[], project: string, { env }: Io) {
  const cure = `Repeat driftgate init ${agent}.`;
  const missing = Object.keys(AGENTS[agent].events).filter(
    (name) => !installed.some(({ event }) => event === name),
  );
  if (missing.length > 0) return `There is no hook for ${missing.join(", ")}. ${cure}`;
  if (!installed.every((hook) => isOwnCommand(agent, hook))) {
    return `The commands were edited, or written by another installation, and were not run. ${cure}`;
  }
  return tryHooks(AGENTS[agent], installed, project, env);
}

async function checkAgent(name: AgentName, project: string, io: Io): Promise<Check[]> {
  const agent = AGENTS[name];
  const paths = (["local", "project", "user"] as const).flatMap(
    (scope) => settingsPath(agent, scope, project, io.env) ?? [],
  );
  const check = (status: Check["status"], message: string): Check => ({ subject: name, status, message });
  const checks: Check[] = [];
  const switches: Check[] = [];
  for (const path of new Set(paths)) {
    try {
      const settings = parseSettings(readSettingsText(path), path);
      const off = agent.switchedOffBy?.(settings);
      if (off) switches.push(check("fault", `${off} in ${path} switches the hooks off.`));
      const installed = installedIn(settings, name);
      if (installed.length === 0) continue;
      const fault = await faultIn(name, installed, project, io);
      const works = `The hooks work, in ${installed[0]?.hook.mode} mode.`;
      checks.push(check(fault ? "fault" : "ok", `${path}: ${fault ?? works}`));
    } catch (error) {
      checks.push(check("fault", messageOf(error)));
    }
  }
  const working = checks.filter(({ status }) => status === "ok").length;
  if (working === 0) return checks;
  if (working > 1)
    checks.push(check("note", "The hooks stand in several files, so a call may be checked twice."));
  const heard = lastHeardFrom(name, io.env);
  const use = heard
    ? check("ok", `${agent.title} last called a hook at ${heard.toISOString()}.`)
    : check("note", `${agent.title} has not called a hook yet. ${agent.nextStep}`);
  return [...checks, ...switches, use];
}

export async function doctor(only: AgentName | undefined, flags: DoctorFlags, io: Io): Promise<void> {
  const style = styleFor(io, {});
  const colours = { ok: style.green, note: style.yellow, fault: style.red };
  const checks: Check[] = [];
  const report = (check: Check) => {
    checks.push(check);
    const line = `${colours[check.status](check.status.padEnd(5))} ${check.subject}: ${clip(check.message, 1000)}`;
    io.stdout.write(`${flags.json ? jsonLine(check) : line}\n`);
  };

  report(await checkModel(io));
  for (const name of only ? [only] : AGENT_NAMES) {
    for (const check of await checkAgent(name, resolve(flags.project ?? "."), io)) report(check);
  }
  if (checks.length === 1) {
    const message = `None is installed here or for this user. Run driftgate init ${only ?? "AGENT"}.`;
    report({ subject: "hooks", status: "fault", message });
  }
  const findings = findingsPath(io.env);
  if (!flags.json && existsSync(findings))
    io.stdout.write(`\nWhat the hooks found: ${printable(findings)}\n`);
  io.setExitCode(checks.some(({ status }) => status === "fault") ? EXIT.flagged : EXIT.clean);
}
