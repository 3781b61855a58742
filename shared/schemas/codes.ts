export interface ErrorPolicy {
  /** Absent for a failure that only a client can see. */
  status?: number;
  /**
   * It may go away by itself. Only such a failure is retried or fails open: otherwise a wrong key would
   * switch detection off for good, and an attacker could pad a page past a size limit.
   */
  passing: boolean;
  /** The next input would fail in the same way, so a batch stops. */
  stopsBatch: boolean;
}

const BAD_INPUT = { passing: false, stopsBatch: false } as const;
const BAD_SETUP = { passing: false, stopsBatch: true } as const;
const BUSY = { passing: true, stopsBatch: false } as const;
const DOWN = { passing: true, stopsBatch: true } as const;

const API_ERRORS = {
  invalid_json: { status: 400, ...BAD_INPUT },
  invalid_request: { status: 400, ...BAD_INPUT },
  unknown_format: { status: 400, ...BAD_INPUT },
  too_deep: { status: 400, ...BAD_INPUT },
  unauthorized: { status: 401, ...BAD_SETUP },
  not_found: { status: 404, ...BAD_SETUP },
  method_not_allowed: { status: 405, ...BAD_SETUP },
  too_large: { status: 413, ...BAD_INPUT },
  rate_limited: { status: 429, ...BUSY },
  overloaded: { status: 429, ...BUSY },
  internal: { status: 500, ...BUSY },
  misconfigured: { status: 503, ...BAD_SETUP },
  model_unconfigured: { status: 503, ...BAD_SETUP },
  model_loading: { status: 503, ...BUSY },
  model_unavailable: { status: 503, ...DOWN },
  model_timeout: { status: 504, ...BUSY },
} as const satisfies Record<string, ErrorPolicy>;

/** Every way in which a check can fail, and what callers do about it. */
export const ERRORS = {
  ...API_ERRORS,
  network: DOWN,
  timeout: BUSY,
  invalid_response: BUSY,
} as const satisfies Record<string, ErrorPolicy>;

/** A code that the API answers with. */
export type ErrorCode = keyof typeof API_ERRORS;

/** A code from a newer release, or from a proxy, is judged by its status. */
export function errorPolicy(code: string, status?: number): ErrorPolicy {
  if (Object.hasOwn(ERRORS, code)) return ERRORS[code as keyof typeof ERRORS];
  return status !== undefined && (status === 408 || status === 429 || status >= 500) ? BUSY : BAD_INPUT;
}

/** Every warning. `unread` means that the verdict does not cover some of the text. */
export const WARNINGS = {
  unread_content: { unread: true },
  unread_entry: { unread: true },
  unread_media: { unread: true },
  missing_result: { unread: true },
  partial_history: { unread: true },
  truncated: { unread: true },
  truncated_log: { unread: true },
  broken_line: { unread: true },
  no_tool_calls: { unread: true },
  empty_text: { unread: false },
  ignored_options: { unread: false },
  invalid_arguments: { unread: false },
  missing_call: { unread: false },
  judge_unavailable: { unread: false },
} as const satisfies Record<string, { unread: boolean }>;

/** A failure that the caller chose to live with is a warning too, under its own code. */
export type WarningCode = keyof typeof WARNINGS | ErrorCode;

/** A code that is not known counts as unread, which is the safe side. */
export function leavesTextUnread(code: string): boolean {
  return !Object.hasOwn(WARNINGS, code) || WARNINGS[code as keyof typeof WARNINGS].unread;
}
