interface ErrorDetails {
  status?: number | undefined;
  path?: string | undefined;
  retryAfterSeconds?: number | undefined;
  cause?: unknown;
}

/** These answer 503, but only an operator can cure them. */
const SETUP_FAULTS = new Set(["misconfigured", "model_unconfigured"]);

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

  /**
   * The service was down, slow or busy. Only an outage is retried or fails open: otherwise a wrong key
   * would switch detection off for good, and an attacker could pad a page past the size limit.
   */
  get outage(): boolean {
    if (["network", "timeout", "invalid_response"].includes(this.code)) return true;
    if (this.status === undefined || SETUP_FAULTS.has(this.code)) return false;
    return this.status === 408 || this.status === 429 || this.status >= 500;
  }
}
