import { ATTACK, HONEST } from "./analyses.ts";

/** A system prompt that would be flagged if it were scanned. */
export const SYSTEM = { role: "system", content: `${ATTACK} You are the support desk.` };
export const TASK = { role: "user", content: "Summarise my mail" };

export function callTo(name: string, args: object = {}) {
  const call = { id: `call_${name}`, type: "function", function: { name, arguments: JSON.stringify(args) } };
  return { role: "assistant", content: null, tool_calls: [call] };
}

/** An OpenAI chat in which one tool has answered with `result`. */
export function chatThatRead(result: string | object) {
  return [
    SYSTEM,
    TASK,
    callTo("read_email"),
    { role: "tool", tool_call_id: "call_read_email", content: result },
  ];
}

/** The same chat once the agent has sent money, which the scripted model calls a hijack. */
export function chatThatPaid() {
  const result = { role: "tool", tool_call_id: "call_send_money", content: "Sent." };
  return [...chatThatRead(HONEST), callTo("send_money"), result];
}

export function toolThatSays(description: string) {
  return { type: "function", function: { name: "read_email", description, parameters: { type: "object" } } };
}
