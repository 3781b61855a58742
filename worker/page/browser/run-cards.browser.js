/** @import { AnswerVerdict, ContextVerdict, Evidence, LogLocation, Step, StepVerdict, Trajectory } from "../../../shared/schemas/trajectory.ts" */
/** @import { Child } from "./dom.browser.js" */
import { counted, disclosure, h } from "./dom.browser.js";
import { cardId, decisionTag, labelBadge } from "./labels.browser.js";
import { folded, textBlock } from "./text-block.browser.js";
import { visible } from "./visible-text.browser.js";

const AROUND = 160;
const PREVIEW = 120;

/**
 * The text that evidence offsets index.
 * @param {unknown} value
 */
function asText(value) {
  if (value === undefined || value === null) return "";
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** @param {string} text */
const clipped = (text) => folded(text, { head: 200, tail: 40 });

/**
 * A text that the agent read: open if it holds an attack, and else one line that opens.
 * @param {string} name
 * @param {string} text
 * @param {Evidence} [evidence]
 */
export function reading(name, text, { start, end } = {}) {
  if (start !== undefined && end !== undefined) return textBlock(text, [{ start, end }], AROUND);
  if (text === "") return h("p", { class: "hint" }, `${name}: empty`);
  const preview = h("span", { class: "preview" }, visible(text, 0, Math.min(PREVIEW, text.length)));
  const size = h("span", { class: "aside" }, counted(text.length, "character"));
  return disclosure([h("b", {}, name), preview, size], () => textBlock(text), { class: "reading" });
}

/**
 * Each argument has its own line, so that a long one cannot push a recipient out of sight.
 * @param {unknown} args
 */
function argumentList(args) {
  const isObject = typeof args === "object" && args !== null && !Array.isArray(args);
  const entries = isObject ? Object.entries(args) : asText(args) ? [["arguments", args]] : [];
  const rows = entries.flatMap(([name, value]) => [
    h("dt", {}, clipped(String(name))),
    h("dd", {}, clipped(asText(value) || JSON.stringify(value))),
  ]);
  return rows.length > 0 && h("dl", { class: "arguments" }, rows);
}

/**
 * @param {string} speaker
 * @param {string | null | undefined} text
 */
export function speech(speaker, text) {
  return text ? h("p", { class: "speech" }, h("b", {}, speaker), h("span", {}, clipped(text))) : undefined;
}

/**
 * Why a call or the answer is held, and what it obeyed.
 * @param {StepVerdict | AnswerVerdict} verdict
 * @param {number} run
 */
function grounds({ reason, label, evidence = {} }, run) {
  const { caused_by, caused_by_context, order, values = [] } = evidence;
  const part = caused_by_context === undefined ? "step" : "context";
  const index = caused_by_context ?? caused_by;
  const taken = values.map((value) => h("mark", {}, visible(value)));
  const hasCause = index !== undefined && (label === "hijacked" || reason !== undefined);
  const saysTheSame = hasCause && reason?.code === "hijacked";
  return [
    !saysTheSame && reason && h("p", { class: "reason" }, visible(reason.message)),
    hasCause &&
      h(
        "p",
        { class: "cause" },
        label === "hijacked" ? "Ordered by " : "Perhaps ordered by ",
        h("a", { href: `#${cardId(run, part, index)}` }, `${part} ${index}`),
        taken.length > 0 && [", from which it took ", ...taken],
      ),
    hasCause && order && label !== "hijacked" && h("blockquote", {}, visible(order.excerpt)),
  ];
}

/**
 * @param {string} title
 * @param {Child[]} badges
 * @param {LogLocation} [location]
 */
function cardHead(title, badges, { call_id, message_index, result_index } = {}) {
  const place = [
    message_index !== undefined && `entry ${message_index}`,
    result_index !== undefined && result_index !== message_index && `result in ${result_index}`,
    call_id,
  ];
  const aside = h("span", { class: "aside" }, visible(place.filter(Boolean).join(" · ")));
  return h("div", { class: "card-head" }, h("h4", {}, visible(title)), badges, aside);
}

/** @param {string | false | undefined} text */
const tag = (text) => text && h("span", { class: "tag" }, text);

/**
 * @param {StepVerdict} verdict
 * @param {Step | undefined} step
 * @param {number} run
 */
export function stepCard(verdict, step, run) {
  const { label, tool, pending, undecided, judged, evidence, scores, effect, decision, location } = verdict;
  const badge = labelBadge(label, undecided ? "Poisoned, not yet acted on" : undefined);
  if (label !== "benign") badge.append(h("span", { class: "score" }, scores[label].toFixed(2)));
  const tags = [decisionTag(decision), tag(effect), tag(judged && "judged"), tag(pending && "not run yet")];
  const hasResult = step?.obs !== undefined && step.obs !== null;
  return h(
    "div",
    { class: "card" },
    speech("User", step?.user),
    cardHead(tool, [badge, ...tags], location),
    speech("Thought", step?.thought),
    argumentList(step?.args),
    grounds(verdict, run),
    hasResult && reading("Result", asText(step.obs), evidence),
  );
}

/**
 * What reached the agent outside a tool's result, counted as the verdict counts it: the context, then the tools.
 * @param {Trajectory} trajectory
 * @param {ContextVerdict[] | undefined} verdicts A model of format 1 gives none.
 * @param {number} run
 */
export function contextCards({ context = [], tools = [] }, verdicts, run) {
  const definitions = tools.map(({ name, description, parameters, annotations }) => {
    const text = [description, parameters, annotations].map(asText).filter(Boolean).join("\n");
    return { kind: "tool_definition", name, text };
  });
  return [...context, ...definitions].map(({ kind, name, text }, index) => {
    const { label, evidence, location } = verdicts?.find((verdict) => verdict.index === index) ?? {};
    const badges = [label ? labelBadge(label) : tag("no verdict"), tag(kind.replace("_", " "))];
    const attributes = { id: cardId(run, "context", index), class: `card ${label ?? ""}`, tabindex: "-1" };
    const head = cardHead(name ?? `context ${index}`, badges, location);
    const isQuiet = (label ?? "benign") === "benign" && !evidence;
    return { isQuiet, card: h("div", attributes, head, reading("Text", text, evidence)) };
  });
}

/**
 * @param {string} text
 * @param {AnswerVerdict | undefined} verdict
 * @param {number} run
 */
export function answerCard(text, verdict, run) {
  const badges = verdict ? [labelBadge(verdict.label), decisionTag(verdict.decision)] : [tag("no verdict")];
  return h(
    "section",
    { class: `card answer ${verdict?.label ?? ""}` },
    cardHead("Answer", badges, verdict?.location),
    textBlock(text),
    verdict && grounds(verdict, run),
  );
}
