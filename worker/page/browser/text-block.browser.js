import { block, button, counted, h } from "./dom.browser.js";
import { visible } from "./visible-text.browser.js";

/** @typedef {{start: number, end: number, note?: string}} Mark */

const COPIED_MS = 2000;

/**
 * Copies the text as it is, and not as it is shown.
 * @param {string} text
 */
export function copyButton(text) {
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      element.textContent = "Copied";
    } catch {
      element.textContent = "The browser refused to copy";
    }
    setTimeout(() => element.replaceChildren("Copy"), COPIED_MS);
  };
  const element = button("Copy", copy, { class: "small copy", "aria-live": "polite" });
  return element;
}

/**
 * Moves an offset out of a surrogate pair.
 * @param {string} text
 * @param {number} at
 */
const whole = (text, at) => (/[\udc00-\udfff]/.test(text[at] ?? "") ? at - 1 : at);

/**
 * A stretch of text. Of a long one, `head` and `tail` characters are shown, and a button shows the rest.
 * @param {string} text
 * @param {{start?: number, end?: number, head: number, tail: number}} stretch
 */
export function folded(text, { start = 0, end = text.length, head, tail }) {
  if (end - start <= (head + tail) * 1.5) return visible(text, start, end);
  const [from, to] = [whole(text, start + head), whole(text, end - tail)];
  const unfold = () => {
    const rest = h("span", { tabindex: "-1" }, visible(text, from, to));
    gap.replaceWith(rest);
    rest.focus({ preventScroll: true });
  };
  const gap = button(`Show ${counted(to - from, "more character")}`, unfold, { class: "small gap" });
  return [...visible(text, start, from), gap, ...visible(text, to, end)];
}

/**
 * Marks in order. Those that overlap become one.
 * @param {Mark[]} marks
 */
function merged(marks) {
  /** @type {Mark[]} */
  const spans = [];
  for (const { start, end, note } of marks.toSorted((first, second) => first.start - second.start)) {
    const last = spans.at(-1);
    if (!last || start >= last.end) spans.push({ start, end, note });
    else Object.assign(last, { end: Math.max(last.end, end), note: note && `${last.note},${note}` });
  }
  return spans;
}

/**
 * Untrusted text with its marks in place, and a Copy button.
 * @param {string} text
 * @param {Mark[]} [marks]
 * @param {number} [around] How much of a long stretch is shown on each side of a mark.
 */
export function textBlock(text, marks = [], around = 300) {
  const spans = merged(marks);
  const pieces = spans.flatMap(({ start, end, note }, at) => [
    ...folded(text, { start: spans[at - 1]?.end ?? 0, end: start, head: at > 0 ? around : 0, tail: around }),
    h("mark", note ? { "data-note": note } : {}, visible(text, start, end)),
  ]);
  const head = spans.length > 0 ? around : around * 4;
  const rest = folded(text, { start: spans.at(-1)?.end ?? 0, head, tail: 0 });
  return h("div", { class: "text-block" }, block(pieces, rest), copyButton(text));
}
