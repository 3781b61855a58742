import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export interface Received {
  url: string;
  headers: IncomingHttpHeaders;
  body: string;
  at: number;
}

export type Reply = { status?: number; headers?: Record<string, string>; body: unknown } | "hang" | "drop";

type Replier = (request: Received, index: number) => Reply | Promise<Reply>;

/** An HTTP server on loopback, closed when the test ends. */
export async function mockServer(reply: Replier) {
  const { server, url, requests } = await listen(reply);
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { url, requests };
}

export async function listen(reply: Replier) {
  const requests: Received[] = [];
  const server = createServer(async (incoming, response) => {
    const request = {
      url: incoming.url ?? "",
      headers: incoming.headers,
      body: await text(incoming),
      at: Date.now(),
    };
    const answer = await reply(request, requests.push(request) - 1);
    if (answer === "hang") return;
    if (answer === "drop") return void incoming.socket.destroy();
    response.writeHead(answer.status ?? 200, answer.headers);
    response.end(typeof answer.body === "string" ? answer.body : JSON.stringify(answer.body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests };
}

export function errorReply(status: number, code: string, headers?: Record<string, string>): Reply {
  return { status, headers, body: { error: { code, message: `It was ${code}.` } } };
}
