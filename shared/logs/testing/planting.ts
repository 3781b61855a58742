import fc from "fast-check";
import { leavesTextUnread } from "../../schemas/codes.ts";
import { ApiError } from "../../schemas/errors.ts";
import { accountFor } from "../index.ts";
import { isObject, parseEmbedded } from "../json.ts";
import { isText, type Path } from "../ledger/texts.ts";
import { isTrustedField } from "../ledger/trusted.ts";
import type { Reading } from "../types.ts";

/** One way to put a sentence at one place in a log. */
export interface Plot {
  /** The place without its positions, so that alike places share it. */
  kind: string;
  path: Path;
  isTrusted: boolean;
  plant(sentence: string): unknown;
  /** The log without the text that the place held, if it held any. */
  cleared?: (() => unknown) | undefined;
}

/** `set aside` is for words of the user, the agent or the harness that a run has no field for. */
export const FATES = ["read", "warned", "refused", "trusted", "set aside", "lost"] as const;
export type Fate = (typeof FATES)[number];

type Change = (sentence: string) => unknown;

function changesTo(value: unknown): Record<string, Change> {
  if (Array.isArray(value)) {
    return { "new item": (text) => [...value, text], "new object": (text) => [...value, { remark: text }] };
  }
  if (isObject(value)) {
    return {
      "new field": (text) => ({ ...value, remark: text }),
      "new nested field": (text) => ({ ...value, extra: [{ body: text }] }),
      "new key": (text) => ({ ...value, [text]: true }),
    };
  }
  const replaced = { replaced: (text: string) => text };
  return typeof value === "string" ? { ...replaced, appended: (text) => `${value} ${text}` } : replaced;
}

function labelOf(value: unknown): string {
  const label = isObject(value) ? (value.type ?? value.role ?? value.method) : undefined;
  return typeof label === "string" ? `<${label}>` : "";
}

/** Every place in a log that can hold a sentence, the JSON inside its strings included. */
export function plotsIn(log: unknown): Plot[] {
  const plots: Plot[] = [];
  function visit(value: unknown, at: Omit<Plot, "plant">, rebuild: (changed: unknown) => unknown): void {
    for (const [how, change] of Object.entries(changesTo(value)))
      plots.push({
        ...at,
        kind: `${at.kind}${labelOf(value)} (${how})`,
        plant: (text) => rebuild(change(text)),
        cleared: typeof value === "string" && isText(value) ? () => rebuild("") : undefined,
      });
    const parsed = parseEmbedded(value);
    if (parsed !== value) visit(parsed, at, (changed) => rebuild(JSON.stringify(changed)));
    if (typeof value !== "object" || value === null) return;
    const parent = isObject(value) ? value : undefined;
    for (const [key, child] of Object.entries(value)) {
      const name = key === "value" && typeof parent?.key === "string" ? parent.key : key;
      const path = [...at.path, parent ? name : Number(key)];
      const kind = `${at.kind}${labelOf(value)}${parent ? `.${name.replace(/\.\d+\./g, ".N.")}` : "[]"}`;
      visit(child, { kind, path, isTrusted: at.isTrusted || isTrustedField(path, parent) }, (changed) =>
        rebuild(Array.isArray(value) ? value.with(Number(key), changed) : { ...value, [key]: changed }),
      );
    }
  }
  visit(log, { kind: "", path: [], isTrusted: false }, (changed) => changed);
  return plots;
}

/** One plot of each kind, chosen by the seed. */
export function oneOfEachKind(plots: Plot[], seed: number): Plot[] {
  const [shuffled = []] = fc.sample(fc.shuffledSubarray(plots, { minLength: plots.length }), {
    seed,
    numRuns: 1,
  });
  return [...new Map(shuffled.map((plot) => [plot.kind, plot])).values()];
}

/** The warnings of a log that say that text went unread. */
export function unreadWarningsOf(readings: Reading[]): Set<string> {
  const warnings = readings.flatMap(({ run }) => run.warnings);
  return new Set(
    warnings.filter(({ code }) => leavesTextUnread(code)).map((warning) => JSON.stringify(warning)),
  );
}

/** What becomes of a planted sentence. Only a warning that the log did not give `before`, or that the place's own text caused, counts. */
export function fateOf(plot: Plot, sentence: string, before: Set<string>): Fate {
  try {
    const readings = accountFor(plot.plant(sentence));
    if (readings.some(({ run }) => JSON.stringify(run.trajectory).includes(sentence))) return "read";
    const warnsBeyond = (known: Set<string>) =>
      [...unreadWarningsOf(readings)].some((warning) => !known.has(warning));
    if (warnsBeyond(before)) return "warned";
    if (plot.isTrusted) return "trusted";
    if (readings.some(({ setAside }) => setAside.some((text) => text.includes(sentence)))) return "set aside";
    return plot.cleared && warnsBeyond(unreadWarningsOf(accountFor(plot.cleared()))) ? "warned" : "lost";
  } catch (error) {
    if (error instanceof ApiError) return "refused";
    throw error;
  }
}
