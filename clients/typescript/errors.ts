import { errorPolicy } from "../../shared/schemas/codes.ts";

interface ErrorDetails {
  status?: number | undefined;
  path?: string | undefined;
  retryAfterSeconds?: number | undefined;
  cause?: unknown;
}

/** A request that got no verdict. */
export class DriftgateError extends Error {
  override readonly name = "DriftgateError";
  /** The API's error code, or `network`, `timeout`, `invalid_response` or `http_error`. */
  readonly code: string;
  readonly status: number | undefined;
  /** Where in the request the fault is, such as steps.2.tool. */
  readonly path: string | undefined;
  readonly retryAfterSeconds: number | undefined;

  constructor(code: string, message: string, { status, path, retryAfterSeconds, cause }: ErrorDetails = {}) {
    super(message, cause === undefined ? undefined : { cause });
    this.code = code;
    this.status = status;
    this.path = path;
    this.retryAfterSeconds = retryAfterSeconds;
  }

  /** The service was down, slow or busy. Only an outage is retried or fails open. */
  get outage(): boolean {
    return errorPolicy(this.code, this.status).passing;
  }
}
