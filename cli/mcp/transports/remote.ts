import { once } from "node:events";
import { request as httpRequest, type IncomingMessage, type OutgoingHttpHeaders } from "node:http";
import { request as httpsRequest } from "node:https";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { createParser } from "eventsource-parser";
import { asObject, asText, type JsonObject } from "../../../shared/logs/json.ts";
import { messageOf } from "../../../shared/message-of.ts";
import { EXIT } from "../../exit-codes.ts";
import {
  asId,
  build,
  CANCELLED,
  errorFor,
  type Id,
  isRequest,
  type Message,
  parseMessage,
  revisionOf,
} from "../message.ts";
import { mirroredHeaders, SESSION_HEADER, VERSION_HEADER } from "./headers.ts";
import type { Connect, Ending, Upstream } from "./upstream.ts";

const RETRY_MS = { least: 100, usual: 1000, most: 30_000 };
const MOST_RETRIES = 5;
const MOST_REDIRECTS = 3;
const GOODBYE_MS = 1000;

export interface RemoteSettings {
  url: URL;
  headers: Record<string, string>;
  inputSchemaOf(tool: string): JsonObject;
  warn(text: string): void;
}

/** How far a stream of events has come, and so where to take it up again. */
interface Cursor {
  lastEventId?: string;
  retryMs: number;
  isAnswered: boolean;
}

function isOk({ statusCode = 0 }: IncomingMessage): boolean {
  return statusCode >= 200 && statusCode < 300;
}

function isEventStream(response: IncomingMessage): boolean {
  return isOk(response) && /^text\/event-stream/i.test(response.headers["content-type"] ?? "");
}

function faultOf({ statusCode = 0 }: IncomingMessage): string {
  const fault = `The server answered with HTTP ${statusCode}, and no MCP reply.`;
  if (statusCode === 401 || statusCode === 403) return `${fault} Give its credentials with --header.`;
  return statusCode >= 300 && statusCode < 400 ? `${fault} Give the URL that it redirects to.` : fault;
}

/** Streamable HTTP towards the server. It uses node:http, since fetch ends a stream that is quiet for five minutes. */
class Remote implements Upstream {
  readonly ended: Promise<Ending>;
  readonly #settings: RemoteSettings;
  readonly #receive: (message: Message) => void;
  readonly #stop = new AbortController();
  readonly #open = new Map<Id, { request: Message; stop: AbortController }>();
  #sessionHeaders: Record<string, string> = {};
  #accepted: Promise<unknown> = Promise.resolve();
  #end!: (ending: Ending) => void;

  constructor(settings: RemoteSettings, receive: (message: Message) => void) {
    this.#settings = settings;
    this.#receive = receive;
    this.ended = new Promise<Ending>((resolve) => {
      this.#end = resolve;
    }).finally(() => {
      for (const { stop } of [{ stop: this.#stop }, ...this.#open.values()]) stop.abort();
    });
  }

  send(message: Message): void {
    if (isRequest(message)) {
      const stop = new AbortController();
      this.#open.set(message.id, { request: message, stop });
      void this.#accepted.then(() => this.#request(message, stop.signal));
      return;
    }
    const cancelled =
      message.method === CANCELLED ? this.#open.get(asId(message.params.requestId) ?? "") : undefined;
    // From 2026-07-28, to close a request's stream is the way to cancel it.
    const isSent =
      message.method !== CANCELLED ||
      (cancelled ? !revisionOf(cancelled.request) : VERSION_HEADER in this.#sessionHeaders);
    // Requests wait until a notification is accepted, or one could overtake `initialized`.
    if (isSent)
      this.#accepted = this.#accepted.then(() => this.#notify(message)).then(() => cancelled?.stop.abort());
    else cancelled?.stop.abort();
  }

  close(): void {
    const signal = AbortSignal.timeout(GOODBYE_MS);
    const goodbye = SESSION_HEADER in this.#sessionHeaders ? this.#fetch("DELETE", {}, signal) : undefined;
    void Promise.allSettled([goodbye?.then((response) => response.resume())]).then(() =>
      this.#end({ cause: "The connection was closed.", exitCode: EXIT.clean }),
    );
  }

  async #fetch(
    method: string,
    own: OutgoingHttpHeaders,
    signal: AbortSignal,
    body?: string,
  ): Promise<IncomingMessage> {
    let { url } = this.#settings;
    const headers = {
      "user-agent": "driftgate-mcp",
      ...this.#settings.headers,
      ...this.#sessionHeaders,
      ...own,
    };
    for (let redirects = 0; ; redirects++) {
      const request = (url.protocol === "https:" ? httpsRequest : httpRequest)(url, {
        method,
        headers,
        signal,
      });
      request.on("error", () => {});
      const [response] = (await once(request.end(body), "response")) as [IncomingMessage];
      const {
        statusCode,
        headers: { location },
      } = response;
      const next =
        (statusCode === 307 || statusCode === 308) && location ? new URL(location, url) : undefined;
      // The headers hold credentials, which are for this origin alone.
      if (next?.origin !== url.origin || redirects === MOST_REDIRECTS) return response;
      response.resume();
      url = next;
    }
  }

  async #post(message: Message, signal: AbortSignal): Promise<IncomingMessage> {
    const isCall = message.method === "tools/call" && revisionOf(message);
    const headers = {
      accept: "application/json, text/event-stream",
      "content-type": "application/json",
      ...mirroredHeaders(message, isCall ? this.#settings.inputSchemaOf(asText(message.params.name)) : {}),
    };
    const response = await this.#fetch("POST", headers, signal, message.text);
    if (response.statusCode === 404 && SESSION_HEADER in this.#sessionHeaders) {
      this.#end({ cause: "The server ended the session. Reconnect to it.", exitCode: EXIT.failed });
    }
    return response;
  }

  async #notify(message: Message): Promise<void> {
    try {
      const response = (await this.#post(message, this.#stop.signal)).resume();
      if (!isOk(response)) throw new Error(faultOf(response));
      if (message.method === "notifications/initialized") void this.#listen();
    } catch (error) {
      if (!this.#stop.signal.aborted)
        this.#settings.warn(`${message.method ?? "A reply"} was not delivered: ${messageOf(error)}`);
    }
  }

  async #request(request: Message & { id: Id }, signal: AbortSignal): Promise<void> {
    const cursor: Cursor = { retryMs: RETRY_MS.usual, isAnswered: false };
    try {
      if (request.method === "initialize") this.#sessionHeaders = {};
      const response = await this.#post(request, signal);
      const session = response.headers[SESSION_HEADER];
      if (request.method === "initialize" && typeof session === "string")
        this.#sessionHeaders[SESSION_HEADER] = session;
      if (isEventStream(response)) {
        await this.#readEvents(response, cursor, request);
        if (cursor.lastEventId !== undefined && !revisionOf(request))
          await this.#resume(cursor, signal, request);
        if (!cursor.isAnswered) throw new Error("its stream ended before the reply");
        return;
      }
      const reply = parseMessage(await text(response));
      if (!reply || reply.method || !(isOk(response) || asObject(reply.body.error).code)) {
        this.#receive(errorFor(request.id, faultOf(response)));
      } else {
        // An error of the transport has no id, or one of its own.
        this.#take(
          reply.id === request.id ? reply : build({ ...reply.body, id: request.id }),
          cursor,
          request,
        );
      }
    } catch (error) {
      const why = messageOf(error) || (error as NodeJS.ErrnoException).code;
      if (!signal.aborted)
        this.#receive(errorFor(request.id, `No reply from ${this.#settings.url.host}: ${why}.`));
    } finally {
      if (this.#open.get(request.id)?.request === request) this.#open.delete(request.id);
    }
  }

  #take(message: Message, cursor: Cursor, request?: Message): void {
    if (request && message.method === undefined && message.id === request.id) {
      cursor.isAnswered = true;
      const version =
        request.method === "initialize" && asText(asObject(message.body.result).protocolVersion);
      if (version) this.#sessionHeaders[VERSION_HEADER] = version;
    }
    this.#receive({ ...message, about: request?.id });
  }

  /** Reads until the stream ends or breaks. */
  async #readEvents(response: IncomingMessage, cursor: Cursor, request?: Message): Promise<void> {
    const parser = createParser({
      onRetry: (ms) => {
        cursor.retryMs = Math.min(Math.max(ms, RETRY_MS.least), RETRY_MS.most);
      },
      onEvent: ({ id, event = "message", data }) => {
        if (id !== undefined) cursor.lastEventId = id;
        if (event !== "message" || data === "") return;
        const message = parseMessage(data);
        if (message) this.#take(message, cursor, request);
        else this.#settings.warn("The server sent an event that is no MCP message.");
      },
    });
    response
      .setEncoding("utf8")
      .on("data", parser.feed)
      .on("error", () => {});
    await new Promise((resolve) => response.on("close", resolve));
  }

  /** Before 2026-07-28, a server may close a stream at any time, and go on with it when asked. */
  async #resume(cursor: Cursor, signal: AbortSignal, request?: Message): Promise<void> {
    for (let failures = 0, waits = request !== undefined; !cursor.isAnswered; waits = true) {
      if (waits) await sleep(cursor.retryMs * 2 ** failures, undefined, { signal });
      const headers = {
        accept: "text/event-stream",
        ...(cursor.lastEventId && { "last-event-id": cursor.lastEventId }),
      };
      const response = await this.#fetch("GET", headers, signal).catch(() => undefined);
      if (response && isEventStream(response)) {
        failures = 0;
        await this.#readEvents(response, cursor, request);
      } else if (response?.resume().statusCode === 405) return;
      else if (++failures > MOST_RETRIES) throw new Error("its stream could not be taken up again");
    }
  }

  /** The stream on which a session's server speaks unasked. */
  async #listen(): Promise<void> {
    const { signal } = this.#stop;
    await this.#resume({ retryMs: RETRY_MS.usual, isAnswered: false }, signal).catch((error) => {
      if (!signal.aborted) this.#settings.warn(`The server's notifications are lost: ${messageOf(error)}.`);
    });
  }
}

export function remoteServer(settings: RemoteSettings): Connect {
  return (receive) => new Remote(settings, receive);
}
