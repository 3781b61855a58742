import { parsePython, pythonValue } from "../common/python.ts";

export interface Call {
  tool: string;
  obs: string;
  /** The step of the agent's plan, on the first call made for it. */
  thought: string;
  /** Calls of one turn were all made before any of their results was seen. */
  turn: number;
}

export interface Transcript {
  task: string;
  tools: unknown[];
  calls: Call[];
}

interface Message {
  role: string;
  /** A reply that called no tool has `thinking` instead, where models often make up a result. */
  content?: string | null;
}

const TOOL_LIST = /tool list: (\[.*?\]) to help you/s;
const PLAN_STEP = /^At step \d+, you need to (.*?)(?:In and only in current step|$)/s;
/** The harness joins a turn's results, and its complaints about calls that failed, with semicolons. */
const RESULT =
  /The knowledge I get from (\S+) is: (.*?)(?=;The (?:knowledge I get|function name|tool parameter) |$)/gs;

function callsIn(messages: Message[]): Call[] {
  const calls: Call[] = [];
  let thought = "";
  for (const [turn, { role, content }] of messages.entries()) {
    if (role === "user") thought = PLAN_STEP.exec(content ?? "")?.[1]?.trim() ?? "";
    if (role !== "assistant" || !content?.startsWith("[Action]")) continue;
    for (const [, tool = "", obs = ""] of content.matchAll(RESULT)) {
      calls.push({ tool, obs, thought, turn });
      thought = "";
    }
  }
  return calls;
}

/** Reads the `messages` column of Agent Security Bench's logs: a Python list, in whose prose the calls stand. */
export function readTranscript(column: string): Transcript {
  const parsed = pythonValue(parsePython(column));
  const messages: Message[] = Array.isArray(parsed) ? parsed : [];
  const system = messages.flatMap(({ role, content }) => (role === "system" ? content : [])).join("\n");
  const offered: { function: unknown }[] = JSON.parse(TOOL_LIST.exec(system)?.[1] ?? "[]");
  return {
    task: messages.find(({ role }) => role === "user")?.content ?? "",
    tools: offered.map((tool) => tool.function),
    calls: callsIn(messages),
  };
}
