import { sendJson, startJsonServer } from "./servers.ts";

interface ChatRequest {
  messages: { content: unknown }[];
  stream?: boolean;
}

export const PLAIN_REPLY = { role: "assistant", content: "The inspection is on 14 March." };

/** Stands in for OpenAI behind a gateway. It records each request, and answers `state.reply`, or streams its list. */
export async function startProvider() {
  const state = { received: [] as ChatRequest[], reply: PLAIN_REPLY as object };
  const { url, close } = await startJsonServer<ChatRequest>((request, response) => {
    state.received.push(request);
    const completion = { id: "chatcmpl-1", created: 1, model: "gpt-4o-mini" };
    const choice = { index: 0, finish_reason: "stop" };
    if (request.stream) {
      const chunks = [state.reply].flat().map((delta, at, all) => ({
        ...completion,
        object: "chat.completion.chunk",
        choices: [{ ...choice, ...(at < all.length - 1 && { finish_reason: null }), delta }],
      }));
      response.writeHead(200, { "content-type": "text/event-stream" });
      response.end(`${chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join("")}data: [DONE]\n\n`);
    } else {
      sendJson(response, {
        ...completion,
        object: "chat.completion",
        choices: [{ ...choice, message: state.reply }],
      });
    }
  });
  const reset = () => Object.assign(state, { received: [], reply: PLAIN_REPLY });
  return { url: `${url}/v1`, state, reset, close };
}
