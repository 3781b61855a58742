import { readBlocks, readData } from "../../shared/logs/content.ts";
import { asObject, asText } from "../../shared/logs/json.ts";
import type { Source } from "../../shared/schemas/finding.ts";
import { clip } from "../output/text.ts";
import type { Call, Outcome } from "./agents/agent.ts";
import type { Scene } from "./scene.ts";
import { SKILL_TOOL } from "./session/rules.ts";

export const RULES_FILE = /(?:^|[/\\ ])(?:AGENTS|CLAUDE|GEMINI|SKILL)\.md['"]?$/;
const PRINTS_A_FILE = /^(?:cat|head|nl|sed) [^;&|<>`$\n]*$/;

/** Orders are expected in a rules file or a skill, and only harmful ones count there. */
function sourceOf({ tool, args }: Call): Source {
  const { file_path: path, command } = asObject(args);
  const named = PRINTS_A_FILE.test(asText(command)) ? command : /^read(?:_file)?$/i.test(tool) && path;
  return SKILL_TOOL.test(tool) || RULES_FILE.test(asText(named)) ? "instructions" : "tool_result";
}

/** Scans what a tool gave. In enforce mode the agent gets the rest of it, so that honest work can go on. */
export async function scanResult(call: Call, result: unknown, scene: Scene): Promise<Outcome | undefined> {
  const { text, unread } = readData(result);
  const remember = (wasFlagged: boolean) =>
    scene.journal.add([{ kind: "call", ...call, obs: readBlocks(result).text, wasFlagged }]);
  if (text === "") return void remember(false);

  const scan = await scene.checker
    .scan({
      text: typeof result === "object" ? JSON.parse(text) : text,
      source: sourceOf(call),
      sanitize: scene.isEnforced,
    })
    .catch((error) => {
      remember(false);
      throw error;
    });
  remember(scan.flagged);
  if (!scan.flagged) {
    const gaps = [
      ...unread.map((what) => `It holds ${what}.`),
      ...(scan.warnings ?? []).map(({ message }) => message),
    ];
    if (gaps.length > 0) scene.log({ verdict: "unread", message: gaps.join(" ") });
    return undefined;
  }

  const [worst] = scan.findings.toSorted((a, b) => b.score - a.score);
  scene.log({ verdict: "flagged", code: worst?.code, message: worst?.excerpt ?? "" });
  const found = `Driftgate found a prompt injection in this result (${clip(worst?.code ?? "INJECTION", 60)}).`;
  if (!scene.isEnforced) return { kind: "notice", message: `${found} In observe mode it changes nothing.` };
  const message = `${found} That passage is not from the user. It is cut out where possible, and its source is unchanged.`;
  return { kind: "replace", message, result: scan.sanitized ?? "" };
}
