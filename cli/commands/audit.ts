import { Argument, type Command } from "commander";
import { isFolder } from "../../shared/node/walk.ts";
import { type DiscoveryFlags, discover } from "../audit/discover.ts";
import { type ServerFlags, type Subject, subjectsOf } from "../audit/subjects.ts";
import type { Detector } from "../detectors/detector.ts";
import { CliError } from "../errors.ts";
import { scanFile } from "../findings/scan-file.ts";
import type { Io } from "../io.ts";
import { projectOf } from "../paths.ts";
import { checkingCommand, withDetector } from "./checking.ts";
import { collect, reportScans, type ScanningFlags, scanningOf, withScanningOptions } from "./scanning.ts";

interface AuditFlags extends ScanningFlags, DiscoveryFlags, ServerFlags {
  deep: boolean;
}

export function auditCommand(io: Io): Command {
  const command = checkingCommand("audit", new Argument("[folder]", "a project").default(".", "this one"))
    .description("check the rules, skills and MCP servers that coding agents would load in a folder")
    .option("--user", "also read outside the project: your own rules, skills and servers")
    .option(
      "--start-server <name>",
      "run this MCP server's command, to list its tools; may be repeated",
      collect,
    )
    .option("--start-servers", "do so for every server that is not disabled")
    .option("--no-deep", "use only the rules, and not the model");
  return withScanningOptions(command).action((folder: string, flags: AuditFlags) => audit(folder, flags, io));
}

async function audit(folder: string, flags: AuditFlags, io: Io): Promise<void> {
  if (!isFolder(folder)) {
    throw new CliError(
      "usage",
      `${folder} is not a folder. For one file, use scan --source instructions --deep.`,
    );
  }
  const scanning = scanningOf(flags, io);
  const subjects = await subjectsOf(await discover(folder, flags, io.env), flags, io);
  if (subjects.every(({ skipped }) => skipped)) io.stderr.write("Found no file that an agent would load.\n");

  await withDetector(flags, scanning.settings, io, (detector) => {
    const item = subjects.some(({ part }) => part) ? "item" : "file";
    const options = { project: projectOf(folder), item, mayBeEmpty: true };
    return reportScans(subjects, (subject) => check(subject, flags, detector), scanning, options);
  });
}

async function check(subject: Subject, { mode, deep }: AuditFlags, detector: Detector) {
  const { parsed, warnings = [] } = subject;
  const scan = parsed
    ? { ...parsed, result: await detector.scan({ text: parsed.scanned, source: parsed.source, mode, deep }) }
    : await scanFile(subject, { source: "instructions", mode, deep }, detector);
  if ("result" in scan && warnings.length > 0)
    scan.result.warnings = [...(scan.result.warnings ?? []), ...warnings];
  return scan;
}
