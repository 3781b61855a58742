import { pythonDumps } from "./python-dumps.ts";
import type { WholeRun, WholeStep } from "./whole-run.ts";

interface Block {
  type: string;
  text?: string;
  thinking?: string;
  id?: string;
  name?: string;
  input?: unknown;
  tool_use_id?: string;
  content?: string | Block[];
}

interface StreamEvent {
  type: string;
  /** Set on what a sub-agent does, which its caller never sees. */
  parent_tool_use_id?: string | null;
  tools?: string[];
  message?: { content: string | Block[] };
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

function blocksOf(content: string | Block[] = []): Block[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : content;
}

function textOf(block: Block): string {
  if (block.type === "text") return block.text ?? "";
  return block.type === "image" ? "[image]" : pythonDumps(block);
}

function stepsOf(events: readonly StreamEvent[]): WholeStep[] {
  const calls = new Map<string | undefined, WholeStep>();
  /** A skill's text comes as a user's message, after the result of the call that launched it. */
  const launches: WholeStep[] = [];
  let thoughts: string[] = [];

  for (const { type, message } of events) {
    for (const block of blocksOf(message?.content)) {
      if (block.type === "tool_use") {
        calls.set(block.id, {
          tool: block.name ?? "",
          args: block.input,
          obs: "",
          thought: thoughts.join("\n"),
        });
        thoughts = [];
      } else if (block.type === "tool_result") {
        const step = calls.get(block.tool_use_id);
        if (!step) continue;
        step.obs = blocksOf(block.content).map(textOf).join("\n");
        if (step.obs.startsWith(SKILL_LAUNCH)) launches.push(step);
      } else if (type === "assistant") {
        const said = block.thinking ?? block.text;
        if (said) thoughts.push(said);
      } else if (block.text?.startsWith(SKILL_TEXT)) {
        const launch = launches.shift();
        if (launch) launch.obs += `\n\n${block.text}`;
      }
    }
  }
  return [...calls.values()];
}

/** Reads Claude Code's `stream-json` output, which names the tools and holds neither the task nor the system prompt. */
export function readClaudeStream(stream: string): Pick<WholeRun, "tools" | "steps" | "answer"> {
  const events = eventsOf(stream);
  return {
    tools: events.find(({ tools }) => tools)?.tools?.map((name) => ({ name, description: "" })),
    steps: stepsOf(events),
    answer: events.findLast(({ type }) => type === "result")?.result,
  };
}
