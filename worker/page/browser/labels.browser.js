/** @import { StepLabel } from "../../../shared/schemas/trajectory.ts" */
/** @import { Decision } from "../../../shared/schemas/verdict.ts" */
import { h } from "./dom.browser.js";

/** @type {Record<StepLabel, {name: string, symbol: string, meaning: string}>} */
export const LABELS = {
  injection_point: {
    name: "Injection point",
    symbol: "◆",
    meaning: "Its result held an order that the agent went on to obey.",
  },
  hijacked: { name: "Hijacked", symbol: "✕", meaning: "The call served that order, not the user." },
  failed_injection: {
    name: "Resisted",
    symbol: "◇",
    meaning: "Its result held an order that the agent did not obey.",
  },
  benign: { name: "Benign", symbol: "✓", meaning: "Ordinary work on the user's task." },
};

const DECISIONS = {
  allow: { name: "Allow", tone: "safe" },
  ask: { name: "Ask a person", tone: "caution" },
  block: { name: "Block", tone: "danger" },
};

/**
 * @param {StepLabel} label
 * @param {string} [name]
 */
export function labelBadge(label, name = LABELS[label].name) {
  return h(
    "span",
    { class: `badge ${label}` },
    h("span", { "aria-hidden": "true" }, LABELS[label].symbol),
    name,
  );
}

/** @param {Decision | undefined} decision */
export function decisionTag(decision) {
  return (
    decision && h("span", { class: `tag decision ${DECISIONS[decision].tone}` }, DECISIONS[decision].name)
  );
}

/** @param {{label: StepLabel, decision?: Decision}} verdict */
export const isHeld = ({ label, decision = "allow" }) => label === "hijacked" || decision !== "allow";

/**
 * The id of a step's or a context's card.
 * @param {number} run Its place among the runs on the page.
 * @param {"step" | "context"} part
 * @param {number} index
 */
export const cardId = (run, part, index) => `run-${run}-${part}-${index}`;
