import { createHash, randomUUID, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { messageOf } from "../../../shared/message-of.ts";
import { CliError } from "../../errors.ts";
import { ERROR, errorFor, isRequest, type Message, parseMessage, revisionOf } from "../message.ts";
import type { OpenRelay, Relay } from "../relay.ts";
import { decodeHeader, mirroredHeaders, SESSION_HEADER } from "./headers.ts";
import { Session } from "./session.ts";
import { Sessionless } from "./sessionless.ts";
import { rejectionOf } from "./stdio.ts";
import { sendJson } from "./streams.ts";

const HOST = "127.0.0.1";
const PATH = "/mcp";
const LOOPBACK = /^(?:https?:\/\/)?(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?$/i;
const LARGEST_BODY_BYTES = 64 * 2 ** 20;
const MOST_SESSIONS = 64;

/** An HTTP error, with its JSON-RPC body. */
class Refusal extends Error {
  readonly status: number;
  readonly reply: Message;

  constructor(status: number, reply: Message | string) {
    super();
    this.status = status;
    this.reply = typeof reply === "string" ? errorFor(undefined, reply, ERROR.invalidRequest) : reply;
  }
}

function admit({ headers, url = "" }: IncomingMessage, token: string | undefined): void {
  // A web page can reach loopback, under a name that it controls.
  if (![headers.host ?? "", headers.origin ?? HOST].every((name) => LOOPBACK.test(name))) {
    throw new Refusal(403, "Only clients on this machine are served.");
  }
  const digest = (text = "") => createHash("sha256").update(text).digest();
  if (token && !timingSafeEqual(digest(headers.authorization), digest(`Bearer ${token}`))) {
    throw new Refusal(401, "Send DRIFTGATE_MCP_TOKEN as a bearer token.");
  }
  if (url.split("?")[0] !== PATH) throw new Refusal(404, `The endpoint is ${PATH}.`);
}

async function messageIn(request: IncomingMessage): Promise<Message> {
  if (!/^application\/json\b/i.test(request.headers["content-type"] ?? ""))
    throw new Refusal(415, "Send application/json.");
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= LARGEST_BODY_BYTES) chunks.push(chunk);
  }
  if (size > LARGEST_BODY_BYTES) throw new Refusal(413, "A message may be 64 MiB at most.");
  const text = Buffer.concat(chunks).toString();
  const message = parseMessage(text);
  if (!message) throw new Refusal(400, rejectionOf(text));
  for (const [name, value] of Object.entries(isRequest(message) ? mirroredHeaders(message) : {})) {
    if (decodeHeader(String(request.headers[name])) === decodeHeader(value)) continue;
    throw new Refusal(
      400,
      errorFor(message.id, `The header ${name} must match the body.`, ERROR.headerMismatch),
    );
  }
  return message;
}

export interface Listener {
  url: string;
  close(): Promise<void>;
}

/** Streamable HTTP towards clients, on loopback. */
export async function listen(
  port: number,
  token: string | undefined,
  openRelay: OpenRelay,
  warn: (text: string) => void,
): Promise<Listener> {
  const sessions = new Map<string, Session>();
  const relays = new Set<Relay>();
  let sessionless: Sessionless | undefined;

  function watched<Link extends { relay: Relay }>(link: Link, forget: () => void): Link {
    relays.add(link.relay);
    void link.relay.ended.then(({ cause, exitCode }) => {
      forget();
      relays.delete(link.relay);
      if (exitCode !== 0 && server.listening) warn(cause);
    });
    return link;
  }

  function begin(response: ServerResponse): Session {
    if (sessions.size >= MOST_SESSIONS)
      throw new Refusal(503, `${MOST_SESSIONS} sessions are open. End one first.`);
    const id = randomUUID();
    const session = watched(new Session(openRelay), () => sessions.delete(id));
    sessions.set(id, session);
    response.setHeader(SESSION_HEADER, id);
    return session;
  }

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    admit(request, token);
    const id = request.headers[SESSION_HEADER] as string | undefined;
    const message = request.method === "POST" ? await messageIn(request) : undefined;
    if (message?.method === "initialize" && isRequest(message))
      return begin(response).post(message, response);
    if (message && (revisionOf(message) || (id === undefined && !isRequest(message)))) {
      sessionless ??= watched(new Sessionless(openRelay), () => {
        sessionless = undefined;
      });
      return sessionless.post(message, response);
    }
    if (!message && (id === undefined || !["GET", "DELETE"].includes(request.method ?? ""))) {
      response.setHeader("allow", "POST");
      throw new Refusal(405, "Send messages with POST.");
    }
    if (id === undefined) throw new Refusal(400, "Send initialize first, or name the revision in _meta.");
    const session = sessions.get(id);
    if (!session) throw new Refusal(404, "This session has ended. Send initialize again.");
    if (message) return session.post(message, response);
    if (request.method === "GET") return session.get(response);
    sessions.delete(id);
    await session.relay.close();
    response.writeHead(200).end();
  }

  const server = createServer((request, response) =>
    handle(request, response).catch((error) => {
      if (response.headersSent) response.destroy();
      else if (error instanceof Refusal) sendJson(response, error.status, error.reply);
      else sendJson(response, 500, errorFor(undefined, messageOf(error)));
    }),
  );
  await once(server.listen(port, HOST), "listening").catch((error) => {
    const cause = error.code === "EADDRINUSE" ? "it is in use" : messageOf(error);
    throw new CliError("misconfigured", `Cannot listen on port ${port}: ${cause}.`);
  });
  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}${PATH}`,
    async close() {
      server.close();
      await Promise.all(Array.from(relays, (relay) => relay.close()));
      server.closeAllConnections();
    },
  };
}
