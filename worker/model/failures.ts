import { errorPolicy } from "../../shared/schemas/codes.ts";
import { ApiError, errorResponseSchema } from "../../shared/schemas/errors.ts";

const LONGEST_RETRY_SECONDS = 300;
const NOT_IMPLEMENTED = 501;

/** The server lacks a route, or refuses a body that this release calls valid. It may be an older one. */
export class Unsupported extends ApiError {
  readonly what: "route" | "body";

  constructor(what: "route" | "body", message: string) {
    super("misconfigured", message);
    this.what = what;
  }
}

export function unconfigured(): ApiError {
  return new ApiError(
    "model_unconfigured",
    "This deployment has no model server. Set MODEL_SERVER_URL and MODEL_SERVER_TOKEN.",
  );
}

export function unreachable(): ApiError {
  return new ApiError(
    "model_unavailable",
    "The model server cannot be reached, or it dropped the connection. " +
      "Check that it is running at MODEL_SERVER_URL, then try again.",
  );
}

export function timedOut(ms: number): ApiError {
  return new ApiError(
    "model_timeout",
    `The model server did not answer within ${ms} ms. Try again, send less, or raise MODEL_TIMEOUT_MS.`,
  );
}

export function unusableAnswer(fault: string): ApiError {
  return new ApiError(
    "model_unavailable",
    `The model server's answer cannot be trusted: ${fault}. ` +
      "Check that MODEL_SERVER_URL names a Driftgate model server of the same version.",
  );
}

export function notAModelServer(answer: string): Unsupported {
  return new Unsupported(
    "route",
    `MODEL_SERVER_URL answers with ${answer}, so it names no Driftgate model server. Correct that setting.`,
  );
}

/**
 * The caller's error for a status other than 200. What will not mend by itself must not look like an
 * outage, since callers may let everything pass in one.
 */
export function refusal({ status, headers }: Response, body: unknown): ApiError {
  const said = errorResponseSchema.safeParse(body).data?.error;
  const seconds = Math.ceil(Number(headers.get("retry-after")));
  const details = seconds > 0 ? { retryAfterSeconds: Math.min(seconds, LONGEST_RETRY_SECONDS) } : {};

  if (status === 429) {
    return new ApiError("overloaded", "The model server is at capacity. Wait for Retry-After.", details);
  }
  if (status === 401 || status === 403 || (status >= 300 && status < 400)) {
    return new ApiError(
      "misconfigured",
      `The model server turned this Worker away with status ${status}. Check MODEL_SERVER_URL, ` +
        "MODEL_SERVER_TOKEN and, behind Cloudflare Access, CF_ACCESS_CLIENT_ID and CF_ACCESS_CLIENT_SECRET.",
    );
  }
  if (status === 413) {
    const cure = "A proxy before the model server refused this much. Send less, or raise its body limit.";
    return new ApiError("too_large", said?.message ?? cure);
  }
  if (said?.code === "model_loading" || said?.code === "model_timeout" || said?.code === "too_deep") {
    return new ApiError(said.code, said.message, details);
  }
  if (status === 400 && said) {
    const cure = "Run the same release of the Worker and the model server.";
    return new Unsupported("body", `The model server refused the request: ${said.message} ${cure}`);
  }
  if (status === NOT_IMPLEMENTED || !errorPolicy("http_error", status).passing) {
    return notAModelServer(`status ${status}`);
  }
  const message = said?.message ?? "See its logs, then try again.";
  return new ApiError("model_unavailable", `The model server answered ${status}. ${message}`, details);
}
