/** @import { ReviewGroup, ReviewItems, ReviewSummary } from "../../../shared/schemas/review.ts" */
import { button, counted, h } from "./dom.browser.js";
import { visible } from "./visible-text.browser.js";

export const MARKS = {
  attack: { name: "Attack", tone: "danger" },
  false_alarm: { name: "False alarm", tone: "safe" },
};

/** @param {ReviewSummary} item */
export function origin({ agent, session, last_seen, seen }) {
  const time = new Date(last_seen).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return visible([agent, session, time, seen > 1 && `seen ${seen} times`].filter(Boolean).join(" · "));
}

/** The groups of the queue. It remembers which are open, so that marking an item does not lose one's place. */
export class QueueList {
  /** How many pages of each open group are shown. @type {Map<string, number>} */
  #pagesShown = new Map();
  #open;
  #listGroup;
  chosen = "";

  /**
   * @param {(id: string) => void} open
   * @param {(group: string, offset: number) => Promise<ReviewItems | undefined>} listGroup
   */
  constructor(open, listGroup) {
    this.#open = open;
    this.#listGroup = listGroup;
  }

  /** @param {ReviewSummary} item */
  #row(item) {
    const mark = item.mark && MARKS[item.mark];
    const head = h(
      "span",
      { class: "card-head" },
      h("code", {}, visible(item.title)),
      h("span", { class: "tag" }, item.kind),
      mark && h("span", { class: `badge ${mark.tone}` }, mark.name),
    );
    const lines = [
      head,
      h("span", { class: "excerpt" }, visible(item.excerpt)),
      h("span", { class: "hint" }, origin(item)),
    ];
    const attributes = { class: "item", "data-id": item.id, "aria-current": String(item.id === this.chosen) };
    return button(lines, () => this.#open(item.id), attributes);
  }

  /**
   * Adds the next pages of a group to its list.
   * @param {string} group
   * @param {HTMLElement} list
   * @param {number} pages
   */
  async #extend(group, list, pages) {
    const answer = await this.#listGroup(group, list.querySelectorAll(".item").length);
    list.append(...(answer?.items ?? []).map((item) => this.#row(item)));
    if (!answer?.more) return;
    if (pages > 1) {
      await this.#extend(group, list, pages - 1);
      return;
    }
    const more = button("Show more", () => {
      more.remove();
      this.#pagesShown.set(group, (this.#pagesShown.get(group) ?? 1) + 1);
      this.#extend(group, list, 1);
    });
    list.append(more);
  }

  /** @param {ReviewGroup} group */
  #repeats({ items, unmarked, latest: { group } }) {
    const list = h("div", { class: "repeats" });
    const summary = h("summary", {}, `${counted(items, "check")} like this, ${unmarked} unmarked`);
    const details = h("details", {}, summary, list);
    details.addEventListener("toggle", () => {
      list.replaceChildren();
      if (!details.open) return this.#pagesShown.delete(group);
      const pages = this.#pagesShown.get(group) ?? 1;
      this.#pagesShown.set(group, pages);
      return this.#extend(group, list, pages);
    });
    details.open = this.#pagesShown.has(group);
    return details;
  }

  /** @param {ReviewGroup[]} groups */
  view(groups) {
    const rows = groups.map((group) =>
      h("li", {}, this.#row(group.latest), group.items > 1 && this.#repeats(group)),
    );
    return h("ul", { class: "groups" }, rows);
  }
}
