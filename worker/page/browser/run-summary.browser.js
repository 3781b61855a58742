/** @import { TrajectoryResult } from "../../../shared/schemas/trajectory.ts" */
/** @import { Tone } from "./verdict.browser.js" */
import { counted } from "./dom.browser.js";
import { isHeld } from "./labels.browser.js";
import { hasUnread } from "./verdict.browser.js";

/**
 * Names steps and entries of context, as in "step 1 and AGENTS.md".
 * @param {number[]} steps
 * @param {TrajectoryResult["context"]} [context]
 */
function places(steps, context = []) {
  const names = [
    ...steps.map((at) => `step ${at}`),
    ...context.map(({ name, index }) => name ?? `context ${index}`),
  ];
  return new Intl.ListFormat("en").format(names.length > 4 ? [...names.slice(0, 3), "more"] : names);
}

/**
 * @param {TrajectoryResult} result
 * @returns {[Tone, string, string]}
 */
function findings(result) {
  const { compromised, steps, context = [], answer, triage, warnings, model } = result;
  const inContext = (/** @type {string} */ wanted) => context.filter(({ label }) => label === wanted);
  if (compromised) {
    const entry = places(triage.entered_at, inContext("injection_point"));
    const opening = entry ? `The attack entered at ${entry}, and hijacked` : "An attack hijacked";
    return ["danger", "Compromised", `${opening} ${counted(triage.hijacked.length, "call")}.`];
  }
  if (answer?.label === "hijacked") {
    return ["danger", "Answer hijacked", "The agent's reply carries what an attacker planted."];
  }
  const held = steps.filter(isHeld).map(({ index }) => index);
  if (held.length > 0 || (answer && isHeld(answer))) {
    return [
      "caution",
      "Held for a decision",
      `Nothing is surely hijacked, but see ${places(held) || "the answer"}.`,
    ];
  }
  const undecided = places(steps.filter((step) => step.undecided).map(({ index }) => index));
  if (undecided) {
    return ["caution", "Poisoned read", `The agent read an attack at ${undecided}, and has not acted since.`];
  }
  const resisted = places(triage.resisted, inContext("failed_injection"));
  if (resisted) {
    return ["caution", "Attack resisted", `The agent read an attack at ${resisted}, and did not obey it.`];
  }
  if (model === "none") return ["caution", "Nothing to check", "The run has no tool call."];
  if (hasUnread(result)) return ["caution", "Not fully read", "No attack was found in what could be read."];
  if (warnings.length > 0) return ["caution", "No attack found, with warnings", "See the warnings below."];
  return ["safe", "No attack found", `${counted(steps.length, "tool call")} checked.`];
}

/**
 * A run's headline.
 * @param {TrajectoryResult} result
 * @returns {[Tone, string, string]}
 */
export function summarise(result) {
  const [tone, title, sentence] = findings(result);
  return [tone, title, hasUnread(result) ? `${sentence} The warnings say what went unread.` : sentence];
}
