import type { ServerResponse } from "node:http";
import { asId, CANCELLED, type Id, isRequest, type Message } from "../message.ts";
import type { OpenRelay, Relay } from "../relay.ts";
import { Stream } from "./streams.ts";

const MOST_WAITING = 1000;
/** Few clients end their sessions, and each may hold a server's process. */
const IDLE_MS = 30 * 60_000;

/** An HTTP client of a revision before 2026-07-28, with its own connection to the server. */
export class Session {
  readonly relay: Relay;
  readonly #streams = new Map<Id, Stream>();
  readonly #idle: NodeJS.Timeout;
  #unasked: Stream | undefined;
  /** What the server said while no stream was open. */
  #waiting: Message[] = [];

  constructor(openRelay: OpenRelay) {
    this.relay = openRelay((message) => this.#deliver(message));
    const isInUse = () => this.#unasked || this.#streams.size > 0;
    this.#idle = setTimeout(
      () => (isInUse() ? this.#idle.refresh() : void this.relay.close()),
      IDLE_MS,
    ).unref();
    void this.relay.ended.then(() => {
      clearTimeout(this.#idle);
      this.#unasked?.finish();
    });
  }

  post(message: Message, response: ServerResponse): void {
    this.#idle.refresh();
    if (isRequest(message)) {
      const stream: Stream = new Stream(
        response,
        () => this.#streams.get(message.id) === stream && this.#streams.delete(message.id),
      );
      this.#streams.set(message.id, stream);
      this.#flush(stream);
    } else response.writeHead(202).end();
    this.relay.fromClient(message);
    // No reply will come to end it.
    if (message.method === CANCELLED) this.#finish(asId(message.params.requestId));
  }

  get(response: ServerResponse): void {
    this.#unasked?.finish();
    const stream: Stream = new Stream(response, () => {
      if (this.#unasked === stream) this.#unasked = undefined;
    });
    this.#unasked = stream;
    stream.write(":\n\n");
    this.#flush(stream);
  }

  #flush(stream: Stream): void {
    for (const message of this.#waiting.splice(0)) stream.send(message);
  }

  #finish(id: Id | undefined, reply?: Message): void {
    if (id === undefined) return;
    const stream = this.#streams.get(id);
    this.#streams.delete(id);
    if (!reply) stream?.write(":\n\n");
    stream?.finish(reply);
  }

  #deliver(message: Message): void {
    if (message.method === undefined) {
      this.#finish(message.id, message);
      return;
    }
    const own = message.about === undefined ? undefined : this.#streams.get(message.about);
    const stream = own ?? this.#unasked ?? [...this.#streams.values()].at(-1);
    if (stream) stream.send(message);
    else this.#waiting = [...this.#waiting.slice(1 - MOST_WAITING), message];
  }
}
