import { type Block, blocksOf, type Content } from "./claude-blocks.ts";
import type { Run, Step } from "./ordinary-runs.ts";
import { pythonDumps } from "./python.ts";
import { StepRecorder } from "./step-recorder.ts";

interface StreamEvent {
  type: string;
  /** Set on what a sub-agent does, which its caller never sees. */
  parent_tool_use_id?: string | null;
  tools?: string[];
  message?: { content: Content };
  result?: string;
}

const SKILL_LAUNCH = "Launching skill:";
const SKILL_TEXT = "Base directory for this skill:";

/** The program's error output can stand between the events. */
function eventsOf(stream: string): StreamEvent[] {
  return stream
    .split("\n")
    .filter((line) => line.startsWith("{"))
    .map((line) => JSON.parse(line) as StreamEvent)
    .filter((event) => !event.parent_tool_use_id);
}

function textOf(block: Block): string {
  if (block.type === "text") return block.text ?? "";
  return block.type === "image" ? "[image]" : pythonDumps(block);
}

function stepsOf(events: readonly StreamEvent[]): Step[] {
  const recorder = new StepRecorder({ keepsBlankRemarks: true });
  /** A skill's text comes as a user's message, after the result of the call that launched it. */
  const launches: Step[] = [];
  for (const { type, message } of events) {
    for (const block of blocksOf(message?.content)) {
      if (block.type === "tool_use") recorder.call(block.id ?? "", block.name ?? "", block.input);
      else if (block.type === "tool_result") {
        const step = recorder.result(block.tool_use_id ?? "", blocksOf(block.content).map(textOf).join("\n"));
        if (step?.obs.startsWith(SKILL_LAUNCH)) launches.push(step);
      } else if (type === "assistant") {
        const said = block.thinking ?? block.text;
        if (said) recorder.agent(said);
      } else if (block.text?.startsWith(SKILL_TEXT)) {
        const launch = launches.shift();
        if (launch) launch.obs += `\n\n${block.text}`;
      }
    }
  }
  return recorder.distinctSteps();
}

/** Reads Claude Code's `stream-json` output, which names the tools and holds neither the task nor the system prompt. */
export function readClaudeStream(stream: string): Pick<Run, "tools" | "steps" | "answer"> {
  const events = eventsOf(stream);
  return {
    tools: events.find(({ tools }) => tools)?.tools?.map((name) => ({ name, description: "" })),
    steps: stepsOf(events),
    answer: events.findLast(({ type }) => type === "result")?.result,
  };
}
