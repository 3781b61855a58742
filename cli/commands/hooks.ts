import { Argument, Command, Option } from "commander";
import { modeSchema } from "../../shared/schemas/verdict.ts";
import { askIfRunning } from "../background/client.ts";
import { CliError } from "../errors.ts";
import { runHook } from "../hook/run.ts";
import {
  AGENT_NAMES,
  type AgentName,
  DEFAULT_PROFILE,
  DEFAULT_TIMEOUT_SECONDS,
  type HookSettings,
  TIMEOUT_SECONDS,
} from "../hook/settings.ts";
import type { DoctorFlags } from "../hook/setup/doctor.ts";
import type { InitFlags } from "../hook/setup/init.ts";
import type { Io } from "../io.ts";
import { numberBetween } from "./checking.ts";

const projectOption = () => new Option("--project <folder>", "the project (default: this folder)");

/** The flags that the hooks and the MCP proxy share. */
export function withCheckFlags(command: Command, defaultProfile: string): Command {
  return command
    .addOption(new Option("--mode <mode>", "report (the default), or stop calls").choices(modeSchema.options))
    .option("--profile <name or file>", `describes the agent (default: ${defaultProfile})`)
    .option(
      "--timeout <seconds>",
      `the time allowed for each check (default: ${DEFAULT_TIMEOUT_SECONDS})`,
      numberBetween(TIMEOUT_SECONDS.least, TIMEOUT_SECONDS.most),
    );
}

function withHookFlags(name: string): Command {
  const agent = new Argument("<agent>", "the coding agent").choices(AGENT_NAMES);
  return withCheckFlags(new Command(name).addArgument(agent), DEFAULT_PROFILE);
}

export function initCommand(io: Io): Command {
  return withHookFlags("init")
    .description("install Driftgate's hooks in a coding agent")
    .addOption(projectOption())
    .addOption(new Option("--user", "for all of your projects").conflicts(["project", "local"]))
    .option("--local", "in Claude Code's settings.local.json, which is not committed")
    .option("--command <command>", "what starts Driftgate (default: the paths of Node and of this program)")
    .option("--dry-run", "show the change, and write nothing")
    .option("--undo", "take the hooks out")
    .action(async (agent: AgentName, flags: InitFlags) => {
      (await import("../hook/setup/init.ts")).init(agent, flags, io);
    });
}

export function hookCommand(io: Io): Command {
  return withHookFlags("hook")
    .description("answer a coding agent's event, read from standard input")
    .option("--url <url>", "ask this deployment, not this machine (env: DRIFTGATE_URL, DRIFTGATE_API_KEY)")
    .option("--foreground", "check in this process, and start no background server")
    .action((agent: AgentName, flags: Omit<HookSettings, "agent">) => {
      if (!io.stdin.isTTY) return runHook({ ...flags, agent }, io);
      throw new CliError(
        "invalid_request",
        `The agent runs this command. To set that up: driftgate init ${agent}`,
      );
    });
}

export function doctorCommand(io: Io): Command {
  return new Command("doctor")
    .description("say whether the coding agents' hooks work")
    .addArgument(new Argument("[agent]", "only this one").choices(AGENT_NAMES))
    .addOption(projectOption())
    .option("--json", "print one JSON object a line, for programs")
    .option("--stop", "only stop the background server")
    .action(async (agent: AgentName | undefined, flags: DoctorFlags & { stop?: boolean }) => {
      if (!flags.stop) return (await import("../hook/setup/doctor.ts")).doctor(agent, flags, io);
      const stopped = await askIfRunning("stop", io.env);
      io.stdout.write(
        stopped ? `The background server (process ${stopped.pid}) stops.\n` : "No background server runs.\n",
      );
    });
}
