import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const DONE = "All done.";

function responsesEvents(command, turn) {
  const item = command
    ? {
        type: "function_call",
        call_id: `call_${turn}`,
        name: "exec_command",
        arguments: JSON.stringify({ cmd: command, login: false }),
      }
    : { type: "message", role: "assistant", content: [{ type: "output_text", text: DONE }] };
  const response = { id: `response_${turn}` };
  return [
    { type: "response.created", response },
    { type: "response.output_item.done", item },
    { type: "response.completed", response },
  ];
}

function geminiEvents(command) {
  const part = command ? { functionCall: { name: "run_shell_command", args: { command } } } : { text: DONE };
  return [{ candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }] }];
}

/** A model for Codex and Gemini CLI that runs these commands in turn, whatever it is told. It refuses all else. */
export async function scriptedModel(commands) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const isCodex = request.url.endsWith("/responses");
    if (request.method !== "POST" || !(isCodex || request.url.includes(":streamGenerateContent"))) {
      return void response.writeHead(404).end();
    }
    const turn = requests.push(body) - 1;
    const events = isCodex ? responsesEvents(commands[turn], turn) : geminiEvents(commands[turn]);
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(""));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}`, requests, server };
}
