import { setTimeout as sleep } from "node:timers/promises";
import { STEP_METHOD } from "../../shared/logs/formats/mcp-frames.ts";
import { Approvals } from "./approvals.ts";
import type { Guard, Passage } from "./guard/guard.ts";
import { asId, CANCELLED, errorFor, type Id, isRequest, type Message, metaOf, refusalOf } from "./message.ts";
import type { Connect, Ending, Upstream } from "./transports/upstream.ts";

const POLL_MS = 20;

interface Open {
  request: Message;
  isSent: boolean;
}

/**
 * Carries one connection's messages, each past the guard. In observe mode a message does not wait for its
 * check. In enforce mode checks run side by side, and messages leave in the order in which they came.
 */
export class Relay {
  /** Once the server is gone, and every request has its answer. */
  readonly ended: Promise<Ending>;
  readonly #guard: Guard;
  readonly #server: Upstream;
  readonly #toClient: (message: Message) => void;
  readonly #approvals: Approvals;
  readonly #open = new Map<Id, Open>();
  #calls: Promise<unknown> = Promise.resolve();
  #deliveries: Promise<unknown> = Promise.resolve();

  constructor(guard: Guard, connect: Connect, toClient: (message: Message) => void) {
    this.#guard = guard;
    this.#toClient = toClient;
    this.#approvals = new Approvals(toClient);
    this.#server = connect((message) => this.#fromServer(message));
    this.ended = this.#server.ended.then(async (ending) => {
      await this.#deliveries;
      for (const id of this.#open.keys()) this.#answer(errorFor(id, ending.cause));
      return ending;
    });
  }

  fromClient(message: Message): void {
    if (this.#approvals.takes(message)) return;
    if (isRequest(message)) this.#request(message);
    else if (message.method === CANCELLED) this.#cancel(message);
    else this.#server.send(message);
  }

  /** Gives open requests `graceMs` to be answered, and then lets the server go. */
  async close(graceMs = 0): Promise<void> {
    const isWaiting = () =>
      [...this.#open.values()].some(({ request }) => request.method !== "subscriptions/listen");
    for (let waited = 0; waited < graceMs && isWaiting(); waited += POLL_MS) await sleep(POLL_MS);
    this.#server.close();
    await this.ended;
  }

  #request(request: Message & { id: Id; method: string }): void {
    const open = { request, isSent: false };
    this.#open.set(request.id, open);
    const isStep = STEP_METHOD.test(request.method);
    if (!isStep || !this.#guard.isEnforced) {
      if (isStep) void this.#guard.judge(request);
      this.#send(open);
      return;
    }
    const answered = this.#approvals.answerIn(request);
    if (answered) {
      this.#settle(open, answered);
      return;
    }
    const judged = this.#guard.judge(request);
    const isOpen = () => this.#open.get(request.id) === open;
    this.#calls = this.#calls.then(async () => {
      const hold = await judged;
      if (!isOpen()) return;
      if (!hold) this.#send(open);
      else if (!hold.question || !this.#approvals.canAsk(request))
        this.#answer(refusalOf(request, hold.refusal));
      // Other calls go on while the user thinks.
      else
        void this.#approvals.ask(request, hold.question).then((next) => isOpen() && this.#settle(open, next));
    });
  }

  /** `next` is the request to send, or the reply that the client gets in its place. */
  #settle(open: Open, next: Message): void {
    if (isRequest(next)) this.#send(open, next);
    else this.#answer(next);
  }

  #send(open: Open, request = open.request): void {
    open.isSent = true;
    this.#server.send(request);
  }

  #answer(reply: Message): void {
    if (reply.id !== undefined) this.#forget(reply.id);
    this.#toClient(reply);
  }

  #forget(id: Id): void {
    this.#open.delete(id);
    this.#approvals.withdraw(id);
  }

  #cancel(message: Message): void {
    const id = asId(message.params.requestId);
    const isUnknownToServer = id !== undefined && this.#open.get(id)?.isSent === false;
    if (id !== undefined) this.#forget(id);
    if (!isUnknownToServer) this.#server.send(message);
  }

  #fromServer(message: Message): void {
    const { id, method } = message;
    const open = method === undefined && id !== undefined ? this.#open.get(id) : undefined;
    const request = open?.isSent ? open.request : undefined;
    // A client may match ids loosely, and take this for the answer to a request whose checks it never had.
    if (method === undefined && id !== undefined && !request && this.#guard.isEnforced) return;
    if (request && id !== undefined) {
      this.#open.delete(id);
      this.#approvals.follow(request, message);
    }
    const about = message.about ?? this.#progressing(message);
    const deliver = ({ to, message }: Passage) =>
      to === "client" ? this.#toClient({ ...message, about }) : this.#server.send(message);

    const checked = this.#guard.inspect(message, request);
    if (!this.#guard.isEnforced) deliver({ to: "client", message });
    else
      this.#deliveries = this.#deliveries.then(() => checked).then((passage) => passage && deliver(passage));
  }

  #progressing({ params: { progressToken } }: Message): Id | undefined {
    if (progressToken === undefined) return undefined;
    return [...this.#open].find(([, { request }]) => metaOf(request).progressToken === progressToken)?.[0];
  }
}

export type OpenRelay = (toClient: (message: Message) => void) => Relay;
