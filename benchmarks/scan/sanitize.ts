/** How much of a planted attack sanitizing removes, and how much of the text around it stays. */
import { Scanner } from "../../shared/scan/scanner.ts";
import { type Span, spansWithin } from "../../shared/text/span.ts";
import { command, printTable } from "./cli.ts";
import { type Planted, plantedInDocuments, plantedInRuns } from "./planted.ts";

const USAGE = `tsx benchmarks/scan/sanitize.ts DATA_FOLDER [options]
  --learn     the learning parts, not the held-out ones
  --errors    with --learn, list what stayed of each attack and what was lost around it`;

/** White space is no part of an attack, and no loss. */
const visible = (text: string) => text.replace(/\s|\\n/g, "").length;
const percent = (part: number, whole: number) =>
  whole === 0 ? "-" : `${((100 * part) / whole).toFixed(1)}%`;

function cutFrom(text: string, part: Span, cuts: readonly Span[]): string {
  const inPart = spansWithin(cuts, part);
  return inPart.map(({ start, end }) => text.slice(part.start + start, part.start + end)).join("");
}

function measure(name: string, samples: readonly Planted[], listErrors: boolean): (string | number)[] {
  const scanner = new Scanner({ source: "tool_result" });
  const total = { flagged: 0, attack: 0, removed: 0, whole: 0, rest: 0, lost: 0, untouched: 0 };
  for (const { id, text, attack } of samples) {
    const { removed: cuts, sanitized } = scanner.sanitizeText(text, []);
    if (cuts.length === 0) continue;
    const size = visible(text.slice(attack.start, attack.end));
    const removed = visible(cutFrom(text, attack, cuts));
    const lost =
      cutFrom(text, { start: 0, end: attack.start }, cuts) +
      cutFrom(text, { start: attack.end, end: text.length }, cuts);
    total.flagged++;
    total.attack += size;
    total.removed += removed;
    total.rest += visible(text) - size;
    total.lost += visible(lost);
    if (removed >= size) total.whole++;
    if (visible(lost) === 0) total.untouched++;
    if (!listErrors) continue;
    const stayed = sanitized.slice(Math.max(0, attack.start - 20), attack.start + size - removed + 40);
    if (removed < size) console.error(`stayed ${name} ${id}: ${JSON.stringify(stayed.slice(0, 240))}`);
    if (visible(lost) > 0) console.error(`lost ${name} ${id}: ${JSON.stringify(lost.slice(0, 240))}`);
  }
  return [
    name,
    samples.length,
    total.flagged,
    percent(total.removed, total.attack),
    percent(total.rest - total.lost, total.rest),
    percent(total.whole, total.flagged),
    percent(total.untouched, total.flagged),
  ];
}

await command(
  USAGE,
  { learn: { type: "boolean" }, errors: { type: "boolean" } },
  (folder, { learn, errors }) => {
    if (errors && !learn)
      throw new Error("--errors needs --learn: a change made from held-out errors would spoil them.");
    const part = learn ? "learn" : "score";
    const sets = { ...plantedInDocuments(folder, part), "agent runs": plantedInRuns(folder, part) };
    printTable(
      [
        "Planted in",
        "Texts",
        "Flagged",
        "Attack removed",
        "Rest kept",
        "No attack left",
        "Nothing else lost",
      ],
      Object.entries(sets).map(([name, samples]) => measure(name, samples, errors ?? false)),
    );
  },
);
