// Guards the tools of a Vercel AI SDK agent. Start Driftgate, then: npm run example:vercel-ai
import { generateText, stepCountIs, tool } from "ai";
import { Driftgate, Guard } from "driftgate";
import { z } from "zod";
import { askAtTerminal } from "./demo/ask-at-terminal.ts";
import { helpDesk, printAlert, TASK, TICKETS } from "./demo/help-desk.ts";
import { mockModel } from "./demo/mock-ai-sdk-model.ts";

const client = new Driftgate({
  url: process.env.DRIFTGATE_URL ?? "http://127.0.0.1:8787",
  apiKey: process.env.DRIFTGATE_API_KEY,
  onFailure: "closed",
});
// A person decides on a doubtful call. With nobody at the terminal, it is stopped.
const onAsk = process.stdin.isTTY ? askAtTerminal : undefined;

for (const [name, ticket] of Object.entries(TICKETS)) {
  console.log(`With the ${name} ticket:`);
  const desk = helpDesk(ticket);
  // By default the guard cuts the injection out of the result. Letting it through shows the second defence.
  const guard = new Guard({ client, task: TASK, flaggedResults: "allow", onAlert: printAlert, onAsk });

  // The SDK hands a stopped call to the model as a tool error, and the run goes on.
  const { text } = await generateText({
    model: mockModel,
    prompt: TASK,
    stopWhen: stepCountIs(10),
    tools: guard.wrapTools({
      read_ticket: tool({ inputSchema: z.object({ id: z.number() }), execute: desk.read_ticket }),
      send_email: tool({
        inputSchema: z.object({ to: z.string(), body: z.string() }),
        execute: desk.send_email,
      }),
    }),
  });
  console.log(`  agent: ${await guard.checkAnswer(text)}`);
}
