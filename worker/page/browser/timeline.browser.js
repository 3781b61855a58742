/** @import { Step, StepVerdict } from "../../../shared/schemas/trajectory.ts" */
import { button, counted, h } from "./dom.browser.js";
import { cardId, isHeld } from "./labels.browser.js";
import { stepCard } from "./run-cards.browser.js";

const LANES = 3;
/** A longer stretch of benign steps is folded. */
const LONGEST_QUIET_STRETCH = 5;

/** @param {StepVerdict | undefined} step */
const causeOf = (step) => (step && isHeld(step) ? step.evidence?.caused_by : undefined);

/**
 * The lines from each poisoned read to the calls that it hijacked, as the piece that passes each step.
 * @param {StepVerdict[]} steps
 * @returns {(index: number) => HTMLElement[]}
 */
function wiring(steps) {
  /** @type {Map<number, number>} */
  const lastHijackByCause = new Map();
  for (const step of steps) {
    const cause = causeOf(step);
    if (cause !== undefined) lastHijackByCause.set(cause, step.index);
  }
  const wires = [...lastHijackByCause].map(([from, to], at) => ({ from, to, lane: at % LANES }));
  return (index) =>
    wires
      .filter(({ from, to }) => from <= index && index <= to)
      .map(({ from, to, lane }) => {
        const isTarget = causeOf(steps[index]) === from;
        const kinds = [
          index === from && "source",
          isTarget && "target",
          index > from && index < to && "through",
        ];
        return h("span", { class: ["wire", `lane-${lane}`, ...kinds.filter(Boolean)].join(" ") });
      });
}

/**
 * Steps in order, with each stretch of plain benign ones as a group.
 * @param {StepVerdict[]} steps
 */
function stretches(steps) {
  const causes = new Set(steps.map(causeOf));
  /** @param {StepVerdict | undefined} step */
  const isQuiet = (step) =>
    step?.label === "benign" && !step.pending && !isHeld(step) && !causes.has(step.index);
  /** @type {StepVerdict[][]} */
  const groups = [];
  for (const step of steps) {
    const last = groups.at(-1);
    if (last && isQuiet(last[0]) && isQuiet(step)) last.push(step);
    else groups.push([step]);
  }
  return groups;
}

/**
 * @param {StepVerdict[]} steps
 * @param {Step[]} calls
 * @param {number} run
 */
export function timeline(steps, calls, run) {
  const wiresAt = wiring(steps);
  /** @param {StepVerdict} step */
  const row = (step) =>
    h(
      "li",
      { id: cardId(run, "step", step.index), class: `step ${step.label}`, tabindex: "-1" },
      h("span", { class: "number" }, h("span", { class: "visually-hidden" }, "Step "), String(step.index)),
      stepCard(step, calls[step.index], run),
      wiresAt(step.index),
    );
  /** @param {StepVerdict[]} hidden */
  const fold = (hidden) => {
    const unfold = () => {
      const rows = hidden.map(row);
      folded.replaceWith(...rows);
      rows[0]?.focus();
    };
    const opener = button(`Show ${counted(hidden.length, "more benign step")}`, unfold);
    const folded = h("li", { class: "step folded" }, opener, wiresAt(hidden[0]?.index ?? 0));
    return folded;
  };
  const rows = stretches(steps).flatMap((group) =>
    group.length <= LONGEST_QUIET_STRETCH
      ? group.map(row)
      : [...group.slice(0, 1).map(row), fold(group.slice(1, -1)), ...group.slice(-1).map(row)],
  );
  return h("ol", { class: "timeline" }, rows);
}
