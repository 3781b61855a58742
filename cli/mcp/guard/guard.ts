import { asObject, type JsonObject } from "../../../shared/logs/json.ts";
import { messageOf } from "../../../shared/message-of.ts";
import { clip } from "../../output/text.ts";
import { build, errorFor, isRequest, type Message, refusalOf } from "../message.ts";
import { callOf, type Hold, judgeCall } from "./calls.ts";
import { cleanedBody } from "./contents.ts";
import { Listings, listingIn } from "./listings.ts";
import { Memory } from "./memory.ts";
import type { Scene } from "./scene.ts";

/** What is sent on in place of a server's message. */
export interface Passage {
  to: "client" | "server";
  message: Message;
}

function subjectOf(message: Message): string {
  return message.method === "tools/call" ? callOf(message).tool : (message.method ?? "a reply");
}

/** Says what enforce mode does with each message, and reports it in both modes. Its methods never reject. */
export class Guard {
  readonly isEnforced: boolean;
  readonly listings: Listings;
  readonly #scene: Scene;
  readonly #memory: Memory;
  readonly #running = new Set<Promise<unknown>>();

  constructor(scene: Scene) {
    this.isEnforced = scene.isEnforced;
    this.listings = new Listings(scene);
    this.#scene = scene;
    this.#memory = new Memory(scene.history);
  }

  judge(request: Message): Promise<Hold | undefined> {
    return this.#run(judgeCall(request, this.listings, this.#scene), request, (cause) => ({
      refusal: `Driftgate could not check this call, and so stopped it. ${cause}`,
    }));
  }

  /** `request` is the one that the message answers. Undefined drops it. */
  inspect(message: Message, request: Message | undefined): Promise<Passage | undefined> {
    return this.#run<Passage | undefined>(this.#passage(message, request), request ?? message, (cause) => {
      const text = `Driftgate could not check this, and so withholds it. ${cause}`;
      if (isRequest(message)) return { to: "server", message: errorFor(message.id, text) };
      if (!request) return undefined;
      return { to: "client", message: refusalOf(request, `${text} The server did answer the request.`) };
    });
  }

  /** Waits for the checks that observe mode left behind. */
  async close(): Promise<void> {
    await Promise.all(this.#running);
    this.#scene.history.close();
  }

  #run<Result>(check: Promise<Result>, about: Message, closed: (cause: string) => Result): Promise<Result> {
    const outcome = check
      .catch((error) => {
        const cause = clip(messageOf(error), 600);
        this.#scene.report({ verdict: "unchecked", subject: subjectOf(about), message: cause });
        return closed(cause);
      })
      .finally(() => this.#running.delete(outcome));
    this.#running.add(outcome);
    return outcome;
  }

  async #passage(message: Message, request: Message | undefined): Promise<Passage> {
    // This comes before any wait, so that the client's next call is judged against it in both modes.
    this.#memory.note(message, request);
    const listing = listingIn(request?.method, message.body.result);
    const [kept, cleaned] = await Promise.all([
      listing && this.listings.vet(listing),
      cleanedBody(message, request, listing?.field, subjectOf(request ?? message), this.#scene),
    ]);
    let body: JsonObject | undefined = cleaned;
    if (listing && kept && kept.length < listing.definitions.length) {
      body ??= message.body;
      const result = {
        ...asObject(body.result),
        [listing.field]: listing.kind === "instructions" ? undefined : kept,
      };
      body = { ...body, result };
    }
    return { to: "client", message: body ? build(body) : message };
  }
}
