/** @import { TrajectoryResult } from "../../../shared/schemas/trajectory.ts" */
import { counted, disclosure, h } from "./dom.browser.js";
import { summarise } from "./run-summary.browser.js";
import { runView } from "./run-view.browser.js";
import { hasUnread, verdict } from "./verdict.browser.js";
import { visible } from "./visible-text.browser.js";

const GRAVEST_FIRST = ["danger", "caution", "safe"];
const LONGEST_NAME = 200;

/** @param {TrajectoryResult} result */
const isCompromised = (result) => summarise(result)[0] === "danger";

/**
 * @param {TrajectoryResult[]} results Those so far.
 * @param {number} total
 */
export function progressView(results, total) {
  const text = `Checked ${results.length} of ${total} runs: ${results.filter(isCompromised).length} compromised so far.`;
  const bar = h("progress", {
    max: String(total),
    value: String(results.length),
    "aria-label": "Runs checked",
  });
  return h(
    "div",
    { class: "report empty" },
    h("div", { class: "headline" }, h("h2", {}, "Checking"), h("p", {}, text)),
    bar,
  );
}

/**
 * @param {TrajectoryResult} result
 * @param {number} at
 */
function runRow(result, at) {
  const [tone, title] = summarise(result);
  const summary = [
    h("span", { class: `badge ${tone}` }, title),
    h("code", {}, visible(result.id?.slice(0, LONGEST_NAME) ?? `Run ${at}`)),
    h("span", { class: "aside" }, counted(result.steps.length, "step")),
    h("span", { class: "preview" }, visible(result.run?.task?.slice(0, LONGEST_NAME) ?? "")),
  ];
  return { tone, row: disclosure(summary, () => runView(result, at), { class: "run" }) };
}

/**
 * Several runs, the compromised ones first. The headline owns up to whatever was not read.
 * @param {TrajectoryResult[]} results
 * @param {number} total How many the log holds.
 * @param {string} [failure] Why the others were not checked.
 */
export function runList(results, total, failure) {
  const compromised = results.filter(isCompromised).length;
  const unread = results.filter(hasUnread).length;
  const title = [
    `${compromised} of ${counted(results.length, "run")} compromised`,
    unread > 0 && `${unread} not fully read`,
    total > results.length && `${total - results.length} more not checked`,
  ];
  const rows = results
    .map(runRow)
    .toSorted((first, second) => GRAVEST_FIRST.indexOf(first.tone) - GRAVEST_FIRST.indexOf(second.tone));
  const [gravest] = rows;
  if (gravest && gravest.tone !== "safe") gravest.row.open = true;

  const only = h("input", { type: "checkbox" });
  only.addEventListener("change", () => {
    for (const { tone, row } of rows) row.hidden = only.checked && tone !== "danger";
  });
  const tone = gravest?.tone ?? "caution";
  return h(
    "div",
    { class: "report" },
    verdict(
      failure && tone === "safe" ? "caution" : tone,
      title.filter(Boolean).join(", "),
      failure ?? "Open a run to see its steps.",
    ),
    compromised > 0 && h("label", { class: "check" }, only, "Show only compromised runs"),
    h(
      "div",
      {},
      rows.map(({ row }) => row),
    ),
  );
}
