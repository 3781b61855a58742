import { BrokenLine } from "../document.ts";
import { notes } from "../notes.ts";
import type { Note, Reading } from "../types.ts";
import { Coverage } from "./coverage.ts";
import { Owners } from "./owners.ts";
import type { Path } from "./texts.ts";
import { eachUnread } from "./unread.ts";

/** A run names this many kinds of place. The rest are counted in the last. */
const MOST_WARNINGS = 8;

interface Gap {
  path: Path;
  count: number;
}

/** A key can be an attacker's text, and a warning can be shown to an agent. */
function printable(path: Path): string {
  return path.map((key) => (/^[\w$@.-]{1,48}$/.test(String(key)) ? key : "*")).join(".");
}

function stepAt(path: Path, { run, places }: Reading): { step?: number } {
  const [key, step] = path.slice(places[0]?.path.length);
  return run.format === "native" && key === "steps" && typeof step === "number" ? { step } : {};
}

function warnOfBrokenLines(log: unknown, owners: Owners<Reading>): void {
  const counts = new Map<Reading, number>();
  for (const [position, item] of Array.isArray(log) ? log.entries() : []) {
    const owner = item instanceof BrokenLine ? owners.of([position]).at(-1) : undefined;
    if (!owner) continue;
    const count = (counts.get(owner) ?? 0) + 1;
    counts.set(owner, count);
    const note: Note = item.isCutOff
      ? notes.cutOff(item.line)
      : notes.brokenLine(item.line, count === MOST_WARNINGS);
    if (count <= MOST_WARNINGS) owner.run.warnings.push(note);
  }
}

/**
 * Turns the default round, beneath all formats: whatever text of the log the readers did not take is a warning
 * on its run, which says where it stood.
 */
export function audit(log: unknown, readings: Reading[]): void {
  const owners = new Owners<Reading>();
  for (const reading of readings) {
    for (const { path } of reading.places.length > 0 ? reading.places : [{ path: [] }])
      owners.add(path, reading);
  }

  let ofAllRuns: Coverage | undefined;
  function coverageAt(path: Path): Coverage {
    const found = owners.of(path);
    if (found.length === 1 && found[0]) return found[0].coverage;
    ofAllRuns ??= new Coverage(readings.map(({ run, setAside }) => [run.trajectory, setAside]));
    return ofAllRuns;
  }

  const gaps = new Map<Reading[], Map<string, Gap>>();
  eachUnread(log, coverageAt, (_text, path) => {
    const found = owners.of(path);
    const byKind = gaps.get(found) ?? new Map<string, Gap>();
    const kind = printable(path.filter((key) => typeof key === "string"));
    const name = byKind.has(kind) || byKind.size < MOST_WARNINGS - 1 ? kind : "the rest";
    const gap = byKind.get(name) ?? { path: [...path], count: 0 };
    gap.count++;
    gaps.set(found, byKind.set(name, gap));
  });

  const counts = new Map<Reading, number>();
  for (const [found, byKind] of gaps) {
    for (const reading of found) {
      const room = MOST_WARNINGS - (counts.get(reading) ?? 0);
      const named = [...byKind.values()].slice(0, room);
      counts.set(reading, MOST_WARNINGS - room + named.length);
      for (const { path, count } of named)
        reading.run.warnings.push({ ...notes.unreadText(printable(path), count), ...stepAt(path, reading) });
    }
  }
  warnOfBrokenLines(log, owners);
}
