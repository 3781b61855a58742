/** @import { Cut, Finding } from "../../../shared/schemas/finding.ts" */
/** @import { ScanResult } from "../../../shared/schemas/scan.ts" */
import { MAX_FINDINGS, RULES } from "./contract.browser.js";
import { counted, disclosure, h } from "./dom.browser.js";
import { textBlock } from "./text-block.browser.js";
import { hasUnread, rawAnswer, verdict, warningList } from "./verdict.browser.js";
import { visible } from "./visible-text.browser.js";

/** @param {Finding} finding */
function findingItem({ code, rule, score, view, excerpt, revealed, path }) {
  const name = code.replace("INJECTION.", "").replaceAll("_", " ").toLowerCase();
  const hiding = view === "markup" ? "hidden in markup" : `read as ${view.replaceAll("+", " + ")}`;
  return h(
    "li",
    { class: "card" },
    h(
      "div",
      { class: "card-head" },
      h("h4", {}, name),
      view !== "plain" && h("span", { class: "tag" }, hiding),
      path && h("code", {}, visible(path)),
      h("span", { class: "aside" }, `${rule} · ${score.toFixed(2)}`),
    ),
    h("p", { class: "why" }, RULES[rule] ?? "It matches one of this deployment's own rules."),
    revealed && h("p", { class: "caption" }, "Decoded, it says"),
    h("blockquote", {}, visible(revealed ?? excerpt)),
  );
}

/** @param {ScanResult} result */
function headline(result) {
  const { flagged, findings, score, action, policy, warnings = [] } = result;
  const facts = { Score: score.toFixed(2), Action: action, Policy: policy };
  if (flagged) {
    const sentence =
      findings.length < MAX_FINDINGS
        ? `${counted(findings.length, "finding")}, marked in the text below.`
        : `Only the ${findings.length} strongest findings are marked. The rest of the text may hold more.`;
    return verdict("danger", "Injection found", sentence, facts);
  }
  if (warnings.length > 0) {
    const sentence = hasUnread(result) ? "Part of the check could not be done." : "See the warnings below.";
    return verdict("caution", "Nothing flagged, with warnings", sentence, facts);
  }
  const sentence =
    findings.length > 0
      ? `${counted(findings.length, "weak finding")}, below the threshold.`
      : "The whole text was read, with no finding.";
  return verdict("safe", "Nothing flagged", sentence, facts);
}

/**
 * @param {string} text
 * @param {string} sanitized
 * @param {Cut[]} cuts
 */
function sanitizedView(text, sanitized, cuts) {
  const amount = `${counted(cuts.length, "passage")}, ${counted(text.length - sanitized.length, "character")}`;
  return h(
    "section",
    { class: "sanitized" },
    h("h3", {}, "The text with the injection cut out"),
    sanitized.trim() ? textBlock(sanitized) : h("p", { class: "hint" }, "Nothing is left."),
    disclosure(`What was cut: ${amount}`, () => textBlock(text, cuts), { class: "cuts" }),
  );
}

/**
 * @param {string | object} scanned A JSON value has its findings listed by path, and not marked.
 * @param {ScanResult} result
 */
export function scanView(scanned, result) {
  const { sanitized, removed = [] } = result;
  const findings = result.findings.toSorted((first, second) => first.start - second.start);
  const isText = typeof scanned === "string";
  const text = isText ? scanned : JSON.stringify(scanned, null, 2);
  const marks = isText ? findings.map(({ start, end }, at) => ({ start, end, note: String(at + 1) })) : [];
  return h(
    "div",
    { class: "report" },
    headline(result),
    warningList(result.warnings ?? []),
    h("section", { class: "marked" }, h("h3", {}, "The text"), textBlock(text, marks)),
    findings.length > 0 &&
      h("section", {}, h("h3", {}, "Findings"), h("ol", { class: "findings" }, findings.map(findingItem))),
    typeof sanitized === "string" && removed.length > 0 && sanitizedView(text, sanitized, removed),
    rawAnswer({ ...result, sanitized: undefined }),
  );
}
