import type { ServerResponse } from "node:http";
import { asObject } from "../../../shared/logs/json.ts";
import { messageOf } from "../../../shared/message-of.ts";
import {
  asId,
  build,
  CANCELLED,
  errorFor,
  type Id,
  isRequest,
  META,
  type Message,
  metaOf,
  withValue,
} from "../message.ts";
import type { OpenRelay, Relay } from "../relay.ts";
import { Stream, statusOf } from "./streams.ts";

interface Exchange {
  request: Message;
  stream: Stream;
}

/** Gives a message back the id and the token that its client chose. */
function restored(message: Message, { request }: Exchange): Message {
  const field = message.method === undefined ? "result" : "params";
  const payload = asObject(message.body[field]);
  let next = message.method === undefined ? withValue(message, ["id"], request.id) : message;
  if (META.subscription in asObject(payload._meta))
    next = withValue(next, [field, "_meta", META.subscription], request.id);
  if (message.method !== "notifications/progress") return next;
  return withValue(next, ["params", "progressToken"], metaOf(request).progressToken);
}

/** All HTTP requests of 2026-07-28. They share one connection to the server, so each gets an id of its own there. */
export class Sessionless {
  readonly relay: Relay;
  readonly #exchanges = new Map<Id | undefined, Exchange>();
  #lastId = 0;

  constructor(openRelay: OpenRelay) {
    this.relay = openRelay((message) => {
      try {
        this.#deliver(message);
      } catch (error) {
        // Editing a very deep message overflows the stack, and that must not end the other requests.
        if (message.method === undefined)
          this.#deliver(errorFor(message.id, `The reply was lost: ${messageOf(error)}.`));
      }
    });
  }

  post(request: Message, response: ServerResponse): void {
    if (!isRequest(request)) {
      response.writeHead(202).end();
      // It names the client's id, which here is another request's. Closing the stream is what cancels.
      if (request.method !== CANCELLED) this.relay.fromClient(request);
      return;
    }
    const id = ++this.#lastId;
    let renumbered = withValue(request, ["id"], id);
    if ("progressToken" in metaOf(request))
      renumbered = withValue(renumbered, ["params", "_meta", "progressToken"], id);
    const stream = new Stream(response, () => {
      if (this.#exchanges.delete(id))
        this.relay.fromClient(build({ method: CANCELLED, params: { requestId: id } }));
    });
    this.#exchanges.set(id, { request, stream });
    this.relay.fromClient(renumbered);
  }

  #deliver(message: Message): void {
    const id = message.method === undefined ? message.id : this.#ownerOf(message);
    const exchange = this.#exchanges.get(id);
    if (!exchange) return;
    if (message.method === undefined) exchange.stream.finish(restored(message, exchange), statusOf(message));
    // Over stdio, a server ends a subscription by cancelling it.
    else if (message.method === CANCELLED) exchange.stream.finish();
    else exchange.stream.send(restored(message, exchange));
    if (message.method === undefined || message.method === CANCELLED) this.#exchanges.delete(id);
  }

  #ownerOf(message: Message): Id | undefined {
    const { progressToken, requestId } = message.params;
    const named = message.about ?? asId(metaOf(message)[META.subscription] ?? progressToken ?? requestId);
    // Over stdio, a log message does not say which request it is about.
    return (
      named ??
      [...this.#exchanges].findLast(([, { request }]) => request.method !== "subscriptions/listen")?.[0]
    );
  }
}
