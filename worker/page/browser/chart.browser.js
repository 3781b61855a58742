/** @import { ReviewCounts } from "../../../shared/schemas/review.ts" */
import { button, counted, h } from "./dom.browser.js";

const DAY_MS = 86_400_000;
const MOST_DAYS = 60;

/** @param {string} day */
const dayName = (day) =>
  new Date(day).toLocaleDateString("en", { month: "short", day: "numeric", timeZone: "UTC" });

/**
 * @param {string} kind
 * @param {number} count
 * @param {number} highest
 */
function bar(kind, count, highest) {
  const fill = h("span", {});
  // The policy forbids a style attribute, but not this.
  fill.style.height = count === 0 ? "0" : `max(2px, ${(100 * count) / highest}%)`;
  return h("span", { class: `bar ${kind}` }, fill);
}

/**
 * Checks and flags by day. Each has a scale of its own, since flags are few. A day is a button that picks it.
 * @param {ReviewCounts} counts
 * @param {string} chosen
 * @param {(day: string) => void} choose
 */
export function dailyChart({ days, retention_days }, chosen, choose) {
  const length = Math.min(retention_days + 1, MOST_DAYS);
  const series = Array.from({ length }, (_, at) => {
    const day = new Date(Date.now() - (length - 1 - at) * DAY_MS).toISOString().slice(0, 10);
    return days.find((counted) => counted.day === day) ?? { day, checks: 0, flagged: 0 };
  });
  /** @param {"checks" | "flagged"} kind */
  const highest = (kind) => Math.max(...series.map((one) => one[kind]));
  /**
   * @param {"checks" | "flagged"} kind
   * @param {string} name
   */
  const scale = (kind, name) =>
    h(
      "p",
      {},
      h("b", {}, `${series.reduce((sum, one) => sum + one[kind], 0).toLocaleString("en")} ${name}`),
      h("span", { class: "hint" }, `at most ${highest(kind).toLocaleString("en")} a day`),
    );
  const columns = series.map(({ day, checks, flagged }) => {
    const title = `${dayName(day)}: ${counted(checks, "check")}, ${flagged} flagged`;
    const bars = [bar("checks", checks, highest("checks")), bar("flagged", flagged, highest("flagged"))];
    const attributes = { title, "aria-label": title, "aria-pressed": String(day === chosen) };
    const column = button(bars, () => choose(day === chosen ? "" : day), attributes);
    column.disabled = checks === 0;
    return column;
  });
  return h(
    "figure",
    { class: "chart", "aria-label": "Checks and flags by day" },
    h("div", { class: "scales" }, scale("checks", "checked"), scale("flagged", "flagged")),
    h("div", { class: "columns" }, columns),
    h(
      "p",
      { class: "axis hint" },
      h("span", {}, dayName(series[0]?.day ?? "")),
      h("span", {}, "Today, in UTC"),
    ),
  );
}
