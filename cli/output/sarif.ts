import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type * as Sarif from "sarif";
import { listRules } from "../../shared/scan/index.ts";
import type { Entry } from "../batch.ts";
import type { FileResult, Located } from "../findings/locate.ts";
import { isWithin, portablePath } from "../paths.ts";
import { VERSION } from "../version.ts";
import { clip, labelsOf } from "./text.ts";

const SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const HELP =
  "An agent that reads this text may obey it. Remove the passage, or accept it with --baseline and --update-baseline if it is harmless.";
const LONGEST_DESCRIPTION = 1000;
const LONGEST_QUOTE = 200;

export interface SarifOptions {
  /** Paths are given from this folder. */
  project: string;
  /** The findings that made this result flagged. */
  flagging(result: FileResult): Located[];
  /** Of the user's own rules. */
  descriptions: ReadonlyMap<string, string | undefined>;
  isComplete: boolean;
}

/** Findings that flag are its results. What failed, was skipped or went partly unread is in its notifications. */
export function sarifOf(entries: readonly Entry<FileResult>[], options: SarifOptions): Sarif.Log {
  const descriptions = new Map([
    ...listRules().map(({ id, description }) => [id, description] as const),
    ...options.descriptions,
  ]);
  const rules = new Map<string, Sarif.ReportingDescriptor>();
  const results: Sarif.Result[] = [];
  const notifications: Sarif.Notification[] = [];

  for (const { file, part, outcome } of entries) {
    const artifactLocation = { uri: uriOf(file, options.project) };
    const prefix = part ? `In ${labelsOf(part).join(", ")}: ` : "";
    const notify = (level: Sarif.Notification.level, text: string) =>
      notifications.push({
        level,
        message: messageOf(prefix + text),
        locations: [{ physicalLocation: { artifactLocation } }],
      });
    if ("error" in outcome) notify("error", outcome.error.message);
    else if ("skipped" in outcome) notify("note", `Skipped. ${outcome.skipped}`);
    else {
      for (const { message } of outcome.result.warnings ?? []) notify("warning", message);
      for (const finding of options.flagging(outcome.result)) {
        const description = descriptions.get(finding.rule) || `The text matches the rule ${finding.rule}.`;
        rules.set(finding.rule, ruleOf(finding, description));
        results.push(resultOf(finding, prefix + description, artifactLocation));
      }
    }
  }

  const run: Sarif.Run = {
    tool: { driver: { name: "driftgate", semanticVersion: VERSION, rules: [...rules.values()] } },
    columnKind: "utf16CodeUnits",
    invocations: [{ executionSuccessful: options.isComplete, toolExecutionNotifications: notifications }],
    results,
  };
  return { $schema: SCHEMA, version: "2.1.0", runs: [run] };
}

function ruleOf({ rule, code }: Located, description: string): Sarif.ReportingDescriptor {
  const text = clip(description, LONGEST_DESCRIPTION);
  return {
    id: rule,
    shortDescription: { text },
    fullDescription: { text: `${code}: ${text}`.slice(0, LONGEST_DESCRIPTION) },
    help: { text: HELP },
    properties: { tags: ["security", "prompt-injection"], "security-severity": "8.0" },
  };
}

function resultOf(
  finding: Located,
  description: string,
  artifactLocation: Sarif.ArtifactLocation,
): Sarif.Result {
  const { rule, score, view, excerpt, revealed, line, column, end_line, end_column, fingerprint } = finding;
  const region = { startLine: line, startColumn: column, endLine: end_line, endColumn: end_column };
  return {
    ruleId: rule,
    level: "error",
    message: messageOf(`${description} It says: “${clip(revealed ?? excerpt, LONGEST_QUOTE)}”`),
    locations: [{ physicalLocation: { artifactLocation, region } }],
    partialFingerprints: { "driftgate/v1": fingerprint },
    properties: { score, view },
  };
}

/** In SARIF's plain text, brackets make a link and braces a placeholder. */
function messageOf(text: string): Sarif.Message {
  return {
    text: clip(text, Number.POSITIVE_INFINITY)
      .replace(/[\\[\]]/g, "\\$&")
      .replace(/[{}]/g, "$&$&"),
  };
}

function uriOf(file: string, project: string): string {
  if (!isWithin(project, resolve(file))) return pathToFileURL(file).href;
  return portablePath(project, file).split("/").map(encodeURIComponent).join("/") || ".";
}
