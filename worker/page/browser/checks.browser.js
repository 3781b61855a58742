/** @import { ScanRequest, ScanResult } from "../../../shared/schemas/scan.ts" */
/** @import { TrajectoryResult } from "../../../shared/schemas/trajectory.ts" */
/** @import { CheckOptions } from "./output.browser.js" */
import { hasCode, RequestError, request } from "./api.browser.js";
import { LIMITS } from "./contract.browser.js";
import { h } from "./dom.browser.js";
import { bytesOf } from "./files.browser.js";
import { progressView, runList } from "./run-list.browser.js";
import { runView } from "./run-view.browser.js";
import { scanView } from "./scan-view.browser.js";
import { visible } from "./visible-text.browser.js";

/** Keeps what people try here apart from their agents' traffic, in the logs and the review queue. */
const TAG = "agent=page";
const FIRST_RUNS = 4;
/** Each request sends the whole log again, so their number is bounded. */
const MOST_REQUESTS = 20;

/**
 * The API speaks to programs, of a body. This speaks to a person, of their file.
 * @param {unknown} error
 * @param {string} name
 */
function inPersonsWords(error, name) {
  if (!(error instanceof RequestError) || hasCode(error, "unauthorized")) return error;
  const cause = error.message.replace(/ (?:Extract its text, and send|Send)\b.*/, "");
  if (hasCode(error, "unknown_format", "invalid_json")) {
    const hint = "A log is JSON or JSON Lines with tool calls in it. To scan plain text, use the Text tab.";
    return new RequestError(`${name} could not be read as an agent's log. ${hint} (${cause})`);
  }
  const isNamed = /^The body\b/.test(cause);
  return new RequestError(
    isNamed ? name + cause.slice("The body".length) : `${name} was not checked. ${error.message}`,
  );
}

/**
 * @param {HTMLElement} view
 * @param {string | undefined} name
 */
function captioned(view, name) {
  if (name) view.prepend(h("p", { class: "caption" }, visible(name)));
  return view;
}

/**
 * Checks a log a few runs at a time, so that progress shows and a late failure loses nothing.
 * @param {File | string} log
 * @param {CheckOptions} options
 */
export async function checkLog(log, { key, signal, showProgress }) {
  const name = typeof log === "string" ? undefined : log.name;
  const body = typeof log === "string" ? log : new Blob([await bytesOf(log, LIMITS.trajectoryBodyBytes)]);
  /** @type {TrajectoryResult[]} */
  const results = [];
  let total = 1;
  try {
    while (results.length < total) {
      if (results.length > 0) showProgress(progressView(results, total));
      const slice = `first_run=${results.length}&max_runs=${Math.max(FIRST_RUNS, Math.ceil(total / MOST_REQUESTS))}`;
      /** @type {{results: TrajectoryResult[], total: number}} */
      const answer = await request(`/trajectory?include=run&${slice}&${TAG}`, { key, signal, body });
      results.push(...answer.results);
      total = answer.total;
    }
  } catch (error) {
    if (results.length === 0) throw inPersonsWords(error, name ?? "The pasted text");
    return captioned(runList(results, total, /** @type {Error} */ (error).message), name);
  }
  return captioned(results[0] && total === 1 ? runView(results[0]) : runList(results, total), name);
}

/**
 * @param {ScanRequest} scan
 * @param {string | undefined} name The file that the text came from.
 * @param {CheckOptions} options
 */
export async function checkText(scan, name, { key, signal }) {
  // If the model fails, the rules' verdict is still worth showing.
  const body = JSON.stringify({ ...scan, sanitize: true, on_deep_error: "warn" });
  /** @type {ScanResult} */
  const result = await request(`/scan?${TAG}`, { key, signal, body }).catch((error) => {
    throw inPersonsWords(error, name ?? "The text");
  });
  return captioned(scanView(scan.text, result), name);
}
