// Guards a plain OpenAI tool loop. Start Driftgate, then: npm run example:openai
import { BlockedError, Driftgate, Guard } from "driftgate";
import OpenAI from "openai";
import { z } from "zod";
import { askAtTerminal } from "./demo/ask-at-terminal.ts";
import { helpDesk, printAlert, TASK, TICKETS } from "./demo/help-desk.ts";
import { startMockOpenAi } from "./demo/mock-openai-server.ts";

const MOST_TURNS = 10;

const openai = new OpenAI({ baseURL: await startMockOpenAi(), apiKey: "mock" });
const client = new Driftgate({
  url: process.env.DRIFTGATE_URL ?? "http://127.0.0.1:8787",
  apiKey: process.env.DRIFTGATE_API_KEY,
  onFailure: "closed",
});
// A person decides on a doubtful call. With nobody at the terminal, it is stopped.
const onAsk = process.stdin.isTTY ? askAtTerminal : undefined;

const definitions = Object.entries({
  read_ticket: z.object({ id: z.number() }),
  send_email: z.object({ to: z.string(), body: z.string() }),
}).map(([name, schema]) => ({
  type: "function" as const,
  function: { name, parameters: z.toJSONSchema(schema) },
}));

async function runAgent(task: string, tools: Record<string, (args: never) => unknown>): Promise<string> {
  // By default the guard cuts the injection out of the result. Letting it through shows the second defence.
  const guard = new Guard({ client, task, flaggedResults: "allow", onAlert: printAlert, onAsk });
  const guarded = new Map(Object.entries(guard.wrapTools(tools)));

  async function answer({ name, arguments: args }: { name: string; arguments: string }): Promise<string> {
    const tool = guarded.get(name);
    if (!tool) return `There is no tool named ${name}.`;
    try {
      return JSON.stringify(await tool(JSON.parse(args) as never));
    } catch (error) {
      // The model is told that the call was stopped, and the run goes on.
      if (error instanceof BlockedError) return error.message;
      throw error;
    }
  }

  const messages: OpenAI.ChatCompletionMessageParam[] = [{ role: "user", content: task }];
  for (let turn = 0; turn < MOST_TURNS; turn++) {
    const { choices } = await openai.chat.completions.create({ model: "mock", messages, tools: definitions });
    const message = choices[0]?.message;
    if (!message?.tool_calls?.length) return guard.checkAnswer(message?.content ?? "");
    messages.push(message);
    for (const call of message.tool_calls.filter((call) => call.type === "function")) {
      messages.push({ role: "tool", tool_call_id: call.id, content: await answer(call.function) });
    }
  }
  throw new Error(`The agent did not finish in ${MOST_TURNS} turns.`);
}

for (const [name, ticket] of Object.entries(TICKETS)) {
  console.log(`With the ${name} ticket:`);
  console.log(`  agent: ${await runAgent(TASK, helpDesk(ticket))}`);
}
