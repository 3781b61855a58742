import type { ServerResponse } from "node:http";
import { asObject } from "../../../shared/logs/json.ts";
import { ERROR, type Message } from "../message.ts";

const KEEP_ALIVE_MS = 15_000;

/** From 2026-07-28, these errors have an HTTP status of their own. */
const STATUSES = new Map<unknown, number>([
  [ERROR.methodNotFound, 404],
  [ERROR.headerMismatch, 400],
  [ERROR.missingCapability, 400],
  [ERROR.unsupportedVersion, 400],
]);

export function statusOf({ body }: Message): number {
  return STATUSES.get(asObject(body.error).code) ?? 200;
}

export function sendJson(response: ServerResponse, status: number, { text }: Message): void {
  response.writeHead(status, { "content-type": "application/json" }).end(text);
}

/** An HTTP response. It is plain JSON if the reply is the first thing to say, and else a stream of events. */
export class Stream {
  readonly #response: ServerResponse;

  constructor(response: ServerResponse, onClose: () => void) {
    this.#response = response;
    const keepAlive = setInterval(() => this.write(":\n\n"), KEEP_ALIVE_MS);
    response.on("close", () => {
      clearInterval(keepAlive);
      onClose();
    });
  }

  write(text: string): void {
    const response = this.#response;
    if (response.writableEnded) return;
    if (!response.headersSent) {
      response.writeHead(200, {
        "content-type": "text/event-stream",
        "cache-control": "no-cache",
        "x-accel-buffering": "no",
      });
    }
    response.write(text);
  }

  send({ text }: Message): void {
    this.write(`event: message\ndata: ${text}\n\n`);
  }

  finish(reply?: Message, status = 200): void {
    if (reply && !this.#response.headersSent) sendJson(this.#response, status, reply);
    else {
      if (reply) this.send(reply);
      this.#response.end();
    }
  }
}
