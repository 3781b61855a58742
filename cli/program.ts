import { Command, CommanderError } from "commander";
import { messageOf } from "../shared/message-of.ts";
import { auditCommand } from "./commands/audit.ts";
import { doctorCommand, hookCommand, initCommand } from "./commands/hooks.ts";
import { mcpCommand } from "./commands/mcp.ts";
import { modelCommand } from "./commands/model.ts";
import { profileCommand } from "./commands/profile/index.ts";
import { scanCommand } from "./commands/scan.ts";
import { serveCommand } from "./commands/serve.ts";
import { trajectoryCommand } from "./commands/trajectory.ts";
import { EXIT } from "./exit-codes.ts";
import type { Io } from "./io.ts";
import { printableLines } from "./output/text.ts";
import { VERSION } from "./version.ts";

const HELP_FOOTER = `
Examples:
  driftgate trajectory agent-log.json
  driftgate scan docs/ --json
  driftgate audit
  curl -s https://example.com | driftgate scan

Exit codes: ${EXIT.clean} clean, ${EXIT.flagged} flagged, ${EXIT.failed} failed.`;

export async function runProgram(args: readonly string[], io: Io): Promise<void> {
  const program = new Command("driftgate")
    .description("Prompt-injection detection for LLM agents.")
    .version(VERSION)
    .addHelpText("after", HELP_FOOTER)
    .addCommand(scanCommand(io))
    .addCommand(auditCommand(io))
    .addCommand(trajectoryCommand(io))
    .addCommand(profileCommand(io))
    .addCommand(initCommand(io))
    .addCommand(hookCommand(io))
    .addCommand(doctorCommand(io))
    .addCommand(mcpCommand(io))
    .addCommand(serveCommand(io));
  try {
    program.addCommand(await modelCommand(args));
    routeOutput(program, io);
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) io.stderr.write(`error: ${printableLines(messageOf(error))}\n`);
    const wasAskedFor = error instanceof CommanderError && error.exitCode === 0;
    io.setExitCode(wasAskedFor ? EXIT.clean : EXIT.failed);
  }
}

/** Commander would exit with 1 on a wrong flag, which here means "flagged". */
function routeOutput(command: Command, io: Io): void {
  command.exitOverride().configureOutput({
    writeOut: (text) => io.stdout.write(text),
    writeErr: (text) => io.stderr.write(printableLines(text)),
  });
  for (const subcommand of command.commands) routeOutput(subcommand, io);
}
