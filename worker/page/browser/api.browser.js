export class RequestError extends Error {
  /**
   * @param {string} message
   * @param {string} [code] The API's.
   */
  constructor(message, code) {
    super(message);
    this.code = code;
  }
}

/** @typedef {{method?: string, body?: Blob | string, key?: string, signal?: AbortSignal}} Options */

/**
 * Calls this server's API, and throws a `RequestError` whose message is fit to show.
 * @param {string} path
 * @param {Options} [options]
 */
export async function send(path, { body, key, signal, method = body === undefined ? "GET" : "POST" } = {}) {
  if (key && /[^ -~]/.test(key)) throw new RequestError("No key has such a character.", "unauthorized");
  const headers = {
    ...(body === undefined ? {} : { "content-type": "application/json" }),
    ...(key ? { "x-api-key": key } : {}),
  };
  const response = await fetch(path, { method, body, headers, signal }).catch(() => {
    throw new RequestError("The server did not answer. Check that it runs, and try again.");
  });
  if (response.ok) return response;
  const { error } = (await response.json().catch(() => undefined)) ?? {};
  throw new RequestError(error?.message ?? `The server answered ${response.status}. Try again.`, error?.code);
}

/**
 * @template Answer
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<Answer>}
 */
export async function request(path, options) {
  return (await send(path, options)).json().catch(() => {
    throw new RequestError("The server's answer was cut off, or is not Driftgate's. Try again.");
  });
}

/**
 * @param {unknown} error
 * @param {...string} codes
 */
export function hasCode(error, ...codes) {
  return error instanceof RequestError && codes.includes(error.code ?? "");
}
