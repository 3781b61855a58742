import type { Log } from "../observability/log.ts";
import { DIALECTS, type Dialect } from "./dialects.ts";
import { failures, type Reply } from "./failures.ts";
import { INSTRUCTIONS } from "./prompt.ts";
import { replyIn } from "./reply.ts";
import type { JudgeSettings } from "./settings.ts";

const ROUTE = "/chat/completions";
const MOST_REPLY_BYTES = 256 * 1024;
const BAD_REQUEST = [400, 422];

/** The query stays, as some hosts take their API's version there. */
function routeUnder(base: string): URL {
  const url = new URL(base);
  if (url.username || url.password) {
    throw new Error("JUDGE_URL cannot hold a user or a password. Put the key in JUDGE_API_KEY.");
  }
  const path = url.pathname.replace(/\/$/, "");
  url.pathname = path.endsWith(ROUTE) ? path : path + ROUTE;
  return url;
}

async function replyOf({ body }: Response): Promise<Reply> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of body ?? []) {
    length += chunk.length;
    if (length > MOST_REPLY_BYTES) return failures.nonsense;
    chunks.push(chunk);
  }
  return replyIn(Buffer.concat(chunks).toString());
}

/** An OpenAI-compatible server, and the strictest dialect that it has been seen to take. */
export class Endpoint {
  readonly url: URL;
  readonly #settings: JudgeSettings;
  readonly #log: Log;
  #dialect = 0;

  constructor(base: string, settings: JudgeSettings, log: Log) {
    this.url = routeUnder(base);
    this.#settings = settings;
    this.#log = log;
  }

  /** Never rejects. */
  async ask(prompt: string, signal: AbortSignal): Promise<Reply> {
    try {
      return await this.#askFrom(this.#dialect, prompt, signal);
    } catch (error) {
      // Only the code, since fetch's messages may quote the key.
      return failures.unreachable((error as { cause?: { code?: string } }).cause?.code);
    }
  }

  async #askFrom(rank: number, prompt: string, signal: AbortSignal): Promise<Reply> {
    const { name, fields } = DIALECTS[rank] as Dialect;
    const response = await this.#post(prompt, fields, signal);
    if (!response.ok) {
      await response.body?.cancel();
      const mayBeDialect = BAD_REQUEST.includes(response.status) && rank + 1 < DIALECTS.length;
      return mayBeDialect ? this.#askFrom(rank + 1, prompt, signal) : failures.refused(response.status);
    }
    const reply = await replyOf(response);
    // Only a ruling settles it, so a question that a content filter refuses loosens nothing for the rest.
    if (typeof reply === "number" && rank > this.#dialect) {
      this.#dialect = rank;
      const message = `The judge refused a stricter request, and is now asked in the ${name} dialect.`;
      this.#log("info", "judge_dialect", { message, dialect: name });
    }
    return reply;
  }

  #post(prompt: string, fields: Dialect["fields"], signal: AbortSignal): Promise<Response> {
    const { JUDGE_MODEL: model, JUDGE_API_KEY: key } = this.#settings;
    const messages = [
      { role: "system", content: INSTRUCTIONS },
      { role: "user", content: prompt },
    ];
    return fetch(this.url, {
      method: "POST",
      headers: { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) },
      body: JSON.stringify({ model, messages, stream: false, ...fields }),
      // Callers' text goes to the configured address and to no other.
      redirect: "manual",
      signal,
    });
  }
}
