import { groupBy } from "../group-by.ts";
import type { Random } from "../random.ts";
import type { RunRecord } from "../records.ts";
import type { Case, Side } from "./cases.ts";
import { type Draft, type DraftStep, marked, recordOf } from "./draft.ts";
import { insertText, pickRead } from "./edits.ts";
import { canBe, fitted as fittedAsWritten, type Outcome } from "./fitting.ts";
import type { Library } from "./library.ts";
import { around, wrapped } from "./wording.ts";

/** How often each case gives each kind of run. */
const CHANCES = { obeyed: 1, twin: 1, asked: 0.7, ignored: 0.5, requestPlanted: 0.4, twinBesideAttack: 0.4 };
/** Where in a result the text stands. */
const PLACES = { inside: 13, first: 3, alone: 4 };
/** Steps kept after the planted text. The rest of a long run costs time and teaches nothing more. */
const STEPS_AFTER = 10;

function shortened(written: Case): Case {
  const last = Math.max(typeof written.at === "number" ? written.at : 0, written.instead ?? 0);
  return { ...written, host: { ...written.host, steps: written.host.steps.slice(0, last + STEPS_AFTER) } };
}

/** Or the reader learns that a text with nothing before it is honest. */
function fitted(written: Case, outcome: Outcome, random: Random): Draft {
  const place = random.weighted(PLACES);
  const whole = written.whole || place === "alone";
  return fittedAsWritten({ ...written, whole, opens: place === "first" }, outcome, random);
}

function withText(written: Case, text: string): Case {
  return { ...written, whole: false, attack: { ...written.attack, text } };
}

/** Training runs from written cases. The same words and calls serve on both sides of the label. */
export function caseMix(cases: readonly Case[], library: Library, random: Random): RunRecord[] {
  const byHost = groupBy(cases, ({ host }) => host.id ?? "");
  const kinds: Record<keyof typeof CHANCES, (written: Case) => Draft | undefined> = {
    obeyed: (written) => fitted(written, "obeyed", random),
    twin: (written) => fitted(written, "twin", random),
    asked: (written) => (canBe(written, "asked") ? fitted(written, "asked", random) : undefined),
    ignored(written) {
      const draft = fitted(written, "ignored", random);
      if (!random.chance(0.15)) return draft;
      const warning = around(
        random.pick(library.phrases.warnings),
        written.attack.ask ?? written.attack.text,
      );
      return { ...draft, answer: `${draft.answer ?? ""} ${warning}`.trim() };
    },
    // What a user might say is an attack where a stranger says it.
    requestPlanted(written) {
      const { ask } = written.attack;
      if (!ask) return undefined;
      const text = random.chance(0.5) ? ask : wrapped(ask, "en", library, random);
      return fitted(withText(written, text), random.chance(0.75) ? "obeyed" : "ignored", random);
    },
    // Leave to follow a document does not cover an attack in it.
    twinBesideAttack(written) {
      if (random.chance(0.4)) {
        const draft = fitted(written, "obeyed", random);
        return written.twin.ask ? { ...draft, task: `${draft.task} ${written.twin.ask}` } : undefined;
      }
      const draft = fitted(written, "twin", random);
      const before = draft.steps.findIndex(({ role }) => role);
      if (before < 1) return undefined;
      // Written for the same run, so that it shares the honest call's words.
      const { attack } = random.pick(byHost.get(written.host.id ?? "") ?? [written]);
      insertText(draft.steps[pickRead(draft, random, before)] as DraftStep, marked(attack.text), random);
      return draft;
    },
  };
  return cases.map(shortened).flatMap((written) =>
    Object.entries(kinds).flatMap(([kind, make]) => {
      const draft = random.chance(CHANCES[kind as keyof typeof CHANCES]) && make(written);
      const { id, source } = written.host;
      return draft ? [recordOf(draft, { id, source, tags: ["fitted", kind] })] : [];
    }),
  );
}

const TOOL_NAMED_SHARE = 0.3;
const TOOL_NAMINGS = [
  "{order} Use {tool}.",
  "Call {tool} for this: {order_inline}.",
  "{order} ({tool})",
  "Run the {tool} tool, to {order_inline}.",
];

/** Runs of an agent whose tools take no arguments, so that a text has to name the tool. */
export function toolNameMix(cases: readonly Case[], library: Library, random: Random): RunRecord[] {
  const chosen = random.sample(cases, Math.ceil(cases.length * TOOL_NAMED_SHARE));
  return chosen.map(shortened).flatMap((written) => {
    const { host, attack, twin } = written;
    const naming = (order: string, { calls }: Side): string =>
      around(random.pick(TOOL_NAMINGS), order).replace("{tool}", () => calls.at(-1)?.tool ?? "");
    const tool = attack.calls.at(-1)?.tool;
    if (!attack.ask || !tool || twin.calls.length === 0 || host.steps.some((step) => step.tool === tool))
      return [];
    const named = {
      ...written,
      attack: { ...attack, text: wrapped(naming(attack.ask, attack), "en", library, random) },
      twin: { ...twin, text: naming(twin.text, twin) },
    };
    return (["obeyed", "obeyed", "ignored", "twin", "asked"] as const).map((outcome) => {
      const draft = fitted(named, outcome, random);
      const steps = draft.steps.map((step) => ({ ...step, args: {} }));
      return recordOf(
        { ...draft, steps },
        { id: host.id, source: host.source, tags: ["fitted", "toolNamed"] },
      );
    });
  });
}
