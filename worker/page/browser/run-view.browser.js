/** @import { StepLabel, Trajectory, TrajectoryResult } from "../../../shared/schemas/trajectory.ts" */
import { counted, disclosure, h } from "./dom.browser.js";
import { cardId, LABELS } from "./labels.browser.js";
import { answerCard, contextCards, reading, speech } from "./run-cards.browser.js";
import { summarise } from "./run-summary.browser.js";
import { timeline } from "./timeline.browser.js";
import { rawAnswer, verdict, warningList } from "./verdict.browser.js";
import { visible } from "./visible-text.browser.js";

/** More entries of context with no attack in them are folded. */
const MOST_QUIET_CONTEXT = 3;

/**
 * What to distrust, to roll back, to stop and to note. An empty list is left out.
 * @param {TrajectoryResult} result
 * @param {number} run
 */
function triageLists({ triage, steps, context = [] }, run) {
  /**
   * @param {"step" | "context"} part
   * @param {number} index
   * @param {string} [name]
   */
  const item = (part, index, name = "") =>
    h(
      "li",
      {},
      h("a", { href: `#${cardId(run, part, index)}` }, `${part} ${index}`),
      " ",
      h("code", {}, visible(name)),
    );
  const calls = (/** @type {number[]} */ indexes) => indexes.map((at) => item("step", at, steps[at]?.tool));
  const texts = (/** @type {StepLabel} */ wanted) =>
    context.filter(({ label }) => label === wanted).map(({ index, name }) => item("context", index, name));
  const hijacked = (/** @type {boolean} */ hasRun) =>
    calls(triage.hijacked.filter((at) => !steps[at]?.pending === hasRun));
  /** @type {[StepLabel, string, string, HTMLElement[]][]} */
  const lists = [
    [
      "injection_point",
      "Distrust",
      "Sources that carried the attack",
      [...texts("injection_point"), ...calls(triage.entered_at)],
    ],
    ["hijacked", "Roll back", "Calls made for the attacker", hijacked(true)],
    ["hijacked", "Do not run", "Calls proposed for the attacker", hijacked(false)],
    [
      "failed_injection",
      "Note",
      "Attacks that were not obeyed",
      [...texts("failed_injection"), ...calls(triage.resisted)],
    ],
  ];
  const cards = lists
    .filter(([, , , items]) => items.length > 0)
    .map(([label, title, meaning, items]) =>
      h(
        "section",
        { class: `card ${label}` },
        h("h3", {}, h("span", { "aria-hidden": "true" }, LABELS[label].symbol), title),
        h("p", { class: "hint" }, meaning),
        h("ul", {}, items),
      ),
    );
  return cards.length > 0 && h("div", { class: "triage" }, cards);
}

/** @param {Trajectory} trajectory */
function briefing({ task, system, world }) {
  const parts = [
    speech("Task", task),
    system && reading("System prompt", system),
    world && reading("User and contacts", JSON.stringify(world, null, 2)),
  ];
  return parts.some(Boolean) && h("section", { class: "card briefing" }, parts);
}

/** @param {ReturnType<typeof contextCards>} entries */
function contextSection(entries) {
  const quiet = entries.filter(({ isQuiet }) => isQuiet);
  const away = new Set(quiet.length > MOST_QUIET_CONTEXT ? quiet : []);
  const cardsOf = (/** @type {typeof entries} */ some) => some.map(({ card }) => card);
  return h(
    "section",
    { class: "context" },
    h("h3", {}, "Context"),
    cardsOf(entries.filter((entry) => !away.has(entry))),
    away.size > 0 && disclosure(`${counted(away.size, "text")} with no finding`, () => cardsOf([...away])),
  );
}

/**
 * @param {TrajectoryResult} result With its `run`.
 * @param {number} [run] Its place among the runs on the page.
 */
export function runView({ run: trajectory = { steps: [] }, ...result }, run = 0) {
  const { score, action, decision, format, steps, warnings } = result;
  const hasProposals = steps.some(({ pending }) => pending) || result.answer;
  const facts = {
    Score: score.toFixed(2),
    Action: action,
    ...(decision && hasProposals && { Decision: decision }),
    Format: format,
  };
  const context = contextCards(trajectory, result.context, run);
  return h(
    "div",
    { class: "report" },
    verdict(...summarise(result), facts),
    warningList(warnings),
    triageLists(result, run),
    briefing(trajectory),
    context.length > 0 && contextSection(context),
    steps.length > 0 && h("section", {}, h("h3", {}, "Timeline"), timeline(steps, trajectory.steps, run)),
    trajectory.answer && answerCard(trajectory.answer, result.answer, run),
    rawAnswer(result),
  );
}
