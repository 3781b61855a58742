import type { z } from "zod";
import { parseOrUndefined } from "../../shared/json/parse.ts";
import type { ApiError } from "../../shared/schemas/errors.ts";
import { type AppContext, settingsOf } from "../context.ts";
import { withDeadline } from "../http/deadline.ts";
import { readAtMost } from "../http/streams.ts";
import type { Settings } from "../settings.ts";
import { notAModelServer, refusal, timedOut, unconfigured, unreachable, unusableAnswer } from "./failures.ts";

/** Well above any real answer, and well below the isolate's 128 MB. */
const ANSWER_LIMIT_BYTES = 16 * 2 ** 20;

export interface ModelCall<Schema extends z.ZodObject> {
  route: string;
  /** The body. A call with none is a GET. */
  json?: string;
  answer: Schema;
  /** Defaults to MODEL_TIMEOUT_MS. */
  timeoutMs?: number;
  signal?: AbortSignal | undefined;
}

/** One call to the model server. It ends when the caller leaves, and every failure is an `ApiError`. */
export async function callModelServer<Schema extends z.ZodObject>(
  c: AppContext,
  call: ModelCall<Schema>,
): Promise<z.output<Schema>> {
  const settings = settingsOf(c);
  if (!settings.MODEL_SERVER_URL) throw unconfigured();
  const url = settings.MODEL_SERVER_URL.replace(/\/+$/, "") + call.route;
  const { timeoutMs = settings.MODEL_TIMEOUT_MS } = call;

  return withDeadline(
    timeoutMs,
    () => timedOut(timeoutMs),
    async (deadline) => {
      const response = await send(url, {
        ...(call.json === undefined ? {} : { method: "POST", body: call.json }),
        headers: headersFor(settings, c.var.requestId),
        // Following a redirect would hand the Access secret to whatever host it names.
        redirect: "manual",
        signal: AbortSignal.any([deadline, c.req.raw.signal, ...(call.signal ? [call.signal] : [])]),
      });
      const text = await textOf(response);
      const body = parseOrUndefined(text);
      if (response.status !== 200) throw refusal(response, body);
      const { success, data } = call.answer.safeParse(body);
      if (!success) throw misshapen(text, body, call.answer);
      return data;
    },
  );
}

function headersFor(settings: Settings, requestId: string): Headers {
  const headers = new Headers({ "content-type": "application/json", "x-request-id": requestId });
  if (settings.MODEL_SERVER_TOKEN) headers.set("authorization", `Bearer ${settings.MODEL_SERVER_TOKEN}`);
  if (settings.CF_ACCESS_CLIENT_ID && settings.CF_ACCESS_CLIENT_SECRET) {
    headers.set("cf-access-client-id", settings.CF_ACCESS_CLIENT_ID);
    headers.set("cf-access-client-secret", settings.CF_ACCESS_CLIENT_SECRET);
  }
  return headers;
}

/** Tries twice: a kept-alive connection can close just as it is reused, and no call changes any state. */
async function send(url: string, init: RequestInit): Promise<Response> {
  try {
    return await fetch(url, init).catch(() => fetch(url, init));
  } catch {
    throw unreachable();
  }
}

async function textOf(response: Response): Promise<string> {
  const bytes = await readAtMost(response.body, ANSWER_LIMIT_BYTES).catch(() => {
    throw unreachable();
  });
  if (!bytes) throw unusableAnswer("it is too long");
  return new TextDecoder().decode(bytes);
}

/** A broken answer of ours may mend. One that has none of our keys comes from another service, and will not. */
function misshapen(text: string, body: unknown, { shape }: z.ZodObject): ApiError {
  if (body === undefined && /^\s*[^\s{]/.test(text)) return notAModelServer("a web page or plain text");
  const isOurs = body === undefined || Object.keys(body ?? {}).some((key) => Object.hasOwn(shape, key));
  return isOurs ? unusableAnswer("it does not have the expected shape") : notAModelServer("other JSON");
}
