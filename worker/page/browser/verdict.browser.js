/** @import { Warning } from "../../../shared/schemas/verdict.ts" */
/** @import { Child } from "./dom.browser.js" */
import { HARMLESS_WARNINGS } from "./contract.browser.js";
import { counted, disclosure, h } from "./dom.browser.js";
import { textBlock } from "./text-block.browser.js";
import { visible } from "./visible-text.browser.js";

/** @typedef {"danger" | "caution" | "safe"} Tone */

/** A shape for each tone, so that colour never speaks alone. */
const SYMBOLS = { danger: "✕", caution: "!", safe: "✓" };

/**
 * The headline of a result.
 * @param {Tone} tone
 * @param {string} title
 * @param {string} sentence
 * @param {Record<string, string>} [facts]
 */
export function verdict(tone, title, sentence, facts = {}) {
  return h(
    "header",
    { class: `verdict ${tone}` },
    h("span", { class: "symbol", "aria-hidden": "true" }, SYMBOLS[tone]),
    h("div", { class: "headline" }, h("h2", {}, title), h("p", {}, visible(sentence))),
    h(
      "dl",
      { class: "facts" },
      Object.entries(facts).map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
    ),
  );
}

/** @param {{warnings?: Warning[]}} result */
export function hasUnread({ warnings = [] }) {
  return warnings.some(({ code }) => !HARMLESS_WARNINGS.includes(code));
}

/**
 * @param {Warning[]} warnings
 * @returns {Child}
 */
export function warningList(warnings) {
  if (warnings.length === 0) return undefined;
  const items = warnings.map(({ message, step, path }) =>
    h(
      "li",
      {},
      step !== undefined && h("strong", {}, `Step ${step}: `),
      visible(message),
      path && [" ", h("code", {}, visible(path))],
    ),
  );
  return h(
    "section",
    { class: "notice" },
    h("h3", {}, counted(warnings.length, "warning")),
    h("ul", { tabindex: "0" }, items),
  );
}

/** @param {unknown} answer */
export function rawAnswer(answer) {
  return disclosure("The verdict as JSON", () => textBlock(JSON.stringify(answer, null, 2), [], 5000), {
    class: "raw",
  });
}
