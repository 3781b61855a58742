/** @import { Mark, ReviewCounts, ReviewGroups, ReviewItem } from "../../../shared/schemas/review.ts" */
/** @import { Options } from "./api.browser.js" */
import { hasCode, request, send } from "./api.browser.js";
import { dailyChart } from "./chart.browser.js";
import { button, byId, counted, h, onSubmit, present } from "./dom.browser.js";
import { itemView } from "./item-view.browser.js";
import { askForKey, clearKeyFault, currentKey } from "./key-field.browser.js";
import { QueueList } from "./queue-list.browser.js";

const PAGE = 50;

const filters = byId("filters", HTMLFormElement);
const agentField = byId("agent", HTMLSelectElement);
const dayField = byId("day", HTMLInputElement);
const detail = byId("detail", HTMLElement);
const notice = byId("notice", HTMLElement);
const placeholder = [...detail.children];

let offset = 0;
let loading = new AbortController();

/**
 * The query for the filters that are set.
 * @param {Record<string, string | number>} [more]
 * @param {RegExp} [only] The filters that the route takes.
 */
function query(more = {}, only = /./) {
  const chosen = [...new FormData(filters)].filter(([name, value]) => value !== "" && only.test(name));
  return new URLSearchParams([...chosen, ...Object.entries(more)].map((pair) => pair.map(String)));
}

/** @param {string} message */
function say(message) {
  notice.textContent = message;
  if (message) notice.scrollIntoView({ block: "nearest" });
}

/** @param {unknown} error */
function report(error) {
  if (hasCode(error, "unauthorized")) askForKey("review key");
  else say(/** @type {Error} */ (error).message);
  return undefined;
}

/**
 * Calls the queue. A failure is shown, and gives nothing.
 * @template Answer
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<Answer | undefined>}
 */
function ask(path, options = {}) {
  return request(`/review/${path}`, { key: currentKey(), ...options }).catch((error) =>
    options.signal?.aborted ? undefined : report(error),
  );
}

const list = new QueueList(openItem, (group, offset) => ask(`items?${query({ group, offset })}`));

/** @param {ReviewCounts} counts */
function showCounts(counts) {
  const chosen = agentField.value;
  const agents = [...new Set([...counts.agents, chosen])].filter(Boolean);
  agentField.replaceChildren(
    new Option("Every agent", ""),
    ...agents.map((agent) => new Option(agent, agent)),
  );
  agentField.value = chosen;
  const chooseDay = (/** @type {string} */ day) => {
    dayField.value = day;
    load(0);
  };
  byId("chart", HTMLElement).replaceChildren(dailyChart(counts, dayField.value, chooseDay));
  const used = `${(counts.bytes / 1e6).toFixed(1)} of ${counts.max_bytes / 1e6} MB used`;
  byId("usage", HTMLElement).textContent =
    `${used}. Checks are kept for ${counted(counts.retention_days, "day")}.`;
}

/** @param {ReviewGroups} page */
function showGroups({ groups, more }) {
  const nothing = query().size > 0 ? "Nothing passes these filters." : "Nothing has been flagged yet.";
  const pager = [
    offset > 0 && button("Newer", () => load(offset - PAGE)),
    more && button("Older", () => load(offset + PAGE)),
  ];
  byId("list", HTMLElement).replaceChildren(
    groups.length > 0 ? list.view(groups) : h("p", { class: "empty" }, nothing),
    h("div", { class: "toolbar" }, pager),
  );
}

async function load(from = offset) {
  loading.abort();
  loading = new AbortController();
  const { signal } = loading;
  const [counts, page] = await Promise.all([
    /** @type {Promise<ReviewCounts | undefined>} */ (
      ask(`counts?${query({}, /^(?:agent|kind)$/)}`, { signal })
    ),
    /** @type {Promise<ReviewGroups | undefined>} */ (
      ask(`groups?${query({ offset: from, limit: PAGE })}`, { signal })
    ),
  ]);
  if (!counts || !page) return;
  offset = from;
  say("");
  clearKeyFault();
  showCounts(counts);
  showGroups(page);
  byId("queue", HTMLElement).hidden = false;
}

/** @param {ReviewItem} item */
function showItem(item) {
  const path = `items/${item.id}`;
  /** @param {Mark | null} mark */
  const mark = async (mark) => {
    /** @type {ReviewItem | undefined} */
    const marked = await ask(path, { method: "PATCH", body: JSON.stringify({ mark }) });
    if (!marked) return;
    if (list.chosen === item.id) {
      showItem(marked);
      /** @type {HTMLElement | null} */ (detail.querySelector(`[data-mark="${mark ?? item.mark}"]`))?.focus();
    }
    await load();
  };
  detail.replaceChildren(itemView(item, { mark, remove: () => remove(path, "this check") }));
}

/** @param {string} id */
async function openItem(id) {
  list.chosen = id;
  for (const row of document.querySelectorAll(".item"))
    row.ariaCurrent = String(row.getAttribute("data-id") === id);
  /** @type {ReviewItem | undefined} */
  const item = await ask(`items/${id}`);
  if (!item || list.chosen !== id) return;
  showItem(item);
  present(detail);
}

/**
 * @param {string} path
 * @param {string} what
 */
async function remove(path, what) {
  if (!confirm(`Delete ${what}? It cannot be undone.`)) return;
  /** @type {{deleted: number} | undefined} */
  const answer = await ask(path, { method: "DELETE" });
  if (!answer) return;
  detail.replaceChildren(...placeholder);
  await load(0);
  say(`Deleted ${counted(answer.deleted, "check")}.`);
}

async function download() {
  // The filter for unmarked checks would leave nothing to export.
  const marked = await (
    await send(`/review/export?${query({}, /^(?!mark$)/)}`, { key: currentKey() })
  ).blob();
  if (marked.size === 0) return say("Nothing to export. Mark a check as an attack or a false alarm first.");
  const href = URL.createObjectURL(marked);
  h("a", { href, download: "marked.jsonl" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

onSubmit(byId("key-form", HTMLFormElement), () => load(0));
onSubmit(filters, () => load(0));
filters.addEventListener("change", () => load(0));
byId("export", HTMLElement).addEventListener("click", () => download().catch(report));
byId("delete", HTMLElement).addEventListener("click", () =>
  remove(
    `items?${query({ all: "true" })}`,
    query().size > 0 ? "every check that passes these filters" : "every check",
  ),
);
// Says at once if the queue is off, before anyone looks for a key.
send("/review/counts").catch((error) => hasCode(error, "unauthorized") || report(error));
