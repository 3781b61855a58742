/** @import { Mark, Proposal, ReviewItem } from "../../../shared/schemas/review.ts" */
import { button, h } from "./dom.browser.js";
import { MARKS, origin } from "./queue-list.browser.js";
import { runView } from "./run-view.browser.js";
import { scanView } from "./scan-view.browser.js";
import { textBlock } from "./text-block.browser.js";
import { visible } from "./visible-text.browser.js";

/** @param {Proposal} proposal */
function proposalView({ message, yaml, allowed_phrases }) {
  const change = yaml ?? allowed_phrases?.join("\n");
  return h(
    "section",
    { class: "card proposal" },
    h("h3", {}, change ? "The narrowest change that lets this pass" : "No change is proposed"),
    h("p", {}, visible(message)),
    change && textBlock(change),
  );
}

/**
 * One flagged check, with the buttons that judge it. Pressing its mark again takes the mark off.
 * @param {ReviewItem} item
 * @param {{mark: (mark: Mark | null) => void, remove: () => void}} actions
 */
export function itemView(item, actions) {
  const { check, proposal, request_id } = item;
  const marks = /** @type {Mark[]} */ (Object.keys(MARKS)).map((mark) => {
    const attributes = {
      class: MARKS[mark].tone,
      "aria-pressed": String(item.mark === mark),
      "data-mark": mark,
    };
    return button(MARKS[mark].name, () => actions.mark(item.mark === mark ? null : mark), attributes);
  });
  return h(
    "div",
    { class: "report" },
    h(
      "div",
      { class: "toolbar" },
      h("b", {}, "Mark as"),
      marks,
      button("Delete", actions.remove, { class: "apart" }),
    ),
    h("p", { class: "caption" }, origin(item), " · request ", visible(request_id)),
    proposal && proposalView(proposal),
    check.kind === "run" ? runView({ ...check.result, run: check.run }) : scanView(check.text, check.result),
  );
}
