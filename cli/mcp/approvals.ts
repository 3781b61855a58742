import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import { asObject, asText, isObject } from "../../shared/logs/json.ts";
import { fingerprintOf } from "./fingerprint.ts";
import {
  build,
  CANCELLED,
  type Id,
  META,
  type Message,
  metaOf,
  refusalOf,
  revisionOf,
  withValue,
} from "./message.ts";

const PREFIX = "driftgate-approval-";
const REMEMBERED = { max: 1000, ttl: 3_600_000 };
const DECLINED = "Driftgate held this call for the user's approval, and the user did not give it.";

function elicitation(message: string) {
  // Some clients accept a form with no fields without showing it.
  const approve = { type: "boolean", title: "Let this call run", default: false };
  const requestedSchema = { type: "object", properties: { approve }, required: ["approve"] };
  return { method: "elicitation/create", params: { message, requestedSchema } };
}

function approves(result: unknown): boolean {
  const { action, content } = asObject(result);
  return action === "accept" && asObject(content).approve === true;
}

function callOf({ method, params }: Message): string {
  return fingerprintOf([method, params.name, params.uri, params.arguments]);
}

/** Asks the user about a held call, through the client's own form: by a request, or from 2026-07-28 by a result. */
export class Approvals {
  readonly #toClient: (message: Message) => void;
  #sessionCapabilities: unknown;
  readonly #asking = new Map<Id, { about: Id | undefined; resolve(isApproved: boolean): void }>();
  /** By the state that the client will send back. */
  readonly #held = new LRUCache<string, Message>(REMEMBERED);
  /** Calls that the server has begun, and will be sent again with the input that it asked for. */
  readonly #begun = new LRUCache<string, true>(REMEMBERED);

  constructor(toClient: (message: Message) => void) {
    this.#toClient = toClient;
  }

  /** Sees each message of the client, and keeps those that answer a question of its own. */
  takes({ id, method, params, body }: Message): boolean {
    if (method === "initialize") this.#sessionCapabilities = params.capabilities;
    if (method !== undefined || id === undefined || !asText(id).startsWith(PREFIX)) return false;
    this.#asking.get(id)?.resolve(approves(body.result));
    this.#asking.delete(id);
    return true;
  }

  canAsk(request: Message): boolean {
    const { elicitation } = asObject(metaOf(request)[META.capabilities] ?? this.#sessionCapabilities);
    return isObject(elicitation) && ("form" in elicitation || !("url" in elicitation));
  }

  /** Gives the request if it is approved, and else the reply to it. */
  async ask(request: Message, question: string): Promise<Message> {
    const token = PREFIX + randomUUID();
    if (revisionOf(request)) {
      this.#held.set(token, request);
      const inputRequests = { [token]: elicitation(question) };
      return build({
        id: request.id,
        result: { resultType: "input_required", inputRequests, requestState: token },
      });
    }
    const isApproved = await new Promise<boolean>((resolve) => {
      this.#asking.set(token, { about: request.id, resolve });
      this.#toClient({ ...build({ id: token, ...elicitation(question) }), about: request.id });
    });
    return isApproved ? request : refusalOf(request, DECLINED);
  }

  /** As `ask`, for a request that continues an earlier one. Undefined for any other, which is to be judged. */
  answerIn(request: Message): Message | undefined {
    const { requestState, inputResponses } = request.params;
    if (requestState === undefined && inputResponses === undefined) return undefined;
    const token = asText(requestState);
    if (!token.startsWith(PREFIX)) return this.#begun.delete(callOf(request)) ? request : undefined;
    const held = this.#held.get(token);
    this.#held.delete(token);
    if (!held || callOf(held) !== callOf(request) || !approves(asObject(inputResponses)[token])) {
      return refusalOf(request, DECLINED);
    }
    const restored = withValue(request, ["params", "requestState"], held.params.requestState);
    return withValue(restored, ["params", "inputResponses"], held.params.inputResponses);
  }

  /** Sees each reply of the server, so that the user is asked only once for a call of several rounds. */
  follow(request: Message, { body }: Message): void {
    if (asObject(body.result).resultType === "input_required") this.#begun.set(callOf(request), true);
  }

  /** Takes back the question about a request that has ended. */
  withdraw(id: Id): void {
    for (const [requestId, { about, resolve }] of this.#asking) {
      if (about !== id) continue;
      this.#asking.delete(requestId);
      this.#toClient(build({ method: CANCELLED, params: { requestId } }));
      resolve(false);
    }
  }
}
