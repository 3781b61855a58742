import { namesDestination } from "../calls/destinations.ts";
import { type Leaf, leavesOf, namesContent } from "../calls/leaves.ts";
import { atomsOf, TERM_LENGTH, termsOf, ungroupedIn } from "./atoms.ts";
import type { Source } from "./sources.ts";

export interface Sighting {
  source: Source;
  /** `field`: the whole of a JSON field that names a party, such as `from`. `prose`: in a sentence or free text. */
  form: "field" | "listed" | "prose";
}

/** Where a value stood before a call used it. */
export interface Origin {
  /** The operator or the user gave it. */
  asked: boolean;
  /** They did, or a trusted result did. */
  vouched: boolean;
  /** The agent used it before any text held it, as with the name of a file that it made. */
  coined: boolean;
  /** The first of each form in each tool's untrusted results. */
  untrusted: Sighting[];
}

interface Term {
  /** The first step that passed it to a tool. */
  usedAt: number;
  sightings: Sighting[];
}

/** Of untrusted sightings of each form. It bounds the work for a value that stands everywhere. */
const MOST_SIGHTINGS = 8;
const WORDS_IN_A_SENTENCE = 3;
const SENDER_KEY = /from|sender|author|requester|reporter|customer|owner|login/i;
const ONE_PARTY = /^(?:\S+|[^<>@\n]{0,80}<[^\s<>]+>)$/;

function formOf({ key, text }: Leaf): Sighting["form"] {
  if (namesContent(key)) return "prose";
  if ((SENDER_KEY.test(key) || namesDestination(key)) && ONE_PARTY.test(text)) return "field";
  return text.trim().split(/\s+/, WORDS_IN_A_SENTENCE).length === WORDS_IN_A_SENTENCE ? "prose" : "listed";
}

/**
 * Traces the values of a run's calls to the texts that held them. It indexes the values and reads each text once,
 * so its time is linear in the run and its memory in the arguments.
 */
export class Provenance {
  readonly #terms = new Map<string, Term>();
  readonly #openings = new Set<string>();

  /** `valuesByStep` lists every value that will be asked about. */
  constructor(sources: readonly Source[], valuesByStep: readonly string[][]) {
    for (const [step, values] of valuesByStep.entries()) {
      for (const term of values.flatMap(termsOf)) {
        if (!this.#terms.has(term)) this.#terms.set(term, { usedAt: step, sightings: [] });
        this.#openings.add(term.split(" ", 1)[0] as string);
      }
    }
    if (this.#terms.size > 0) for (const source of sources) this.#read(source);
  }

  originOf(value: string, step: number): Origin {
    const terms = termsOf(value).map((term) => this.#terms.get(term));
    const byTerm = terms.map((term) => (term?.sightings ?? []).filter(({ source }) => source.before <= step));
    const inAll = (test: (sighting: Sighting) => boolean): boolean =>
      byTerm.length > 0 && byTerm.every((sightings) => sightings.some(test));
    return {
      asked: inAll(({ source }) => source.trust === "asked"),
      vouched: inAll(({ source }) => source.trust !== "untrusted"),
      coined: terms.some((term) => term?.sightings.every(({ source }) => source.before > term.usedAt)),
      untrusted: inAll(() => true)
        ? (byTerm.find((sightings) => sightings.every(isUntrusted)) ?? byTerm[0] ?? []).filter(isUntrusted)
        : [],
    };
  }

  #read(source: Source): void {
    for (const leaf of leavesOf(source.value)) {
      for (const line of leaf.text.split(/\n|\\n/)) {
        const atoms = atomsOf(line);
        const numbers = ungroupedIn(line);
        if (![...atoms, ...numbers].some((atom) => this.#openings.has(atom))) continue;
        const form = formOf(
          line === leaf.text ? leaf : { key: namesContent(leaf.key) ? leaf.key : "", text: line },
        );
        for (const [start, atom] of atoms.entries()) {
          if (!this.#openings.has(atom)) continue;
          let term = "";
          for (const next of atoms.slice(start, start + TERM_LENGTH)) {
            term = term ? `${term} ${next}` : next;
            this.#note(term, { source, form });
          }
        }
        for (const number of numbers) this.#note(number, { source, form });
      }
    }
  }

  #note(key: string, sighting: Sighting): void {
    const term = this.#terms.get(key);
    if (!term) return;
    const { source, form } = sighting;
    // A trusted tool may only be repeating what the agent gave it, as in "no customer is called X".
    if (source.trust === "trusted" && term.usedAt < source.before) return;
    const alike = term.sightings.filter(
      (seen) => seen.source.trust === source.trust && (!isUntrusted(seen) || seen.form === form),
    );
    const isNew = isUntrusted(sighting)
      ? alike.length < MOST_SIGHTINGS && alike.every((seen) => seen.source.names[0] !== source.names[0])
      : alike.length === 0;
    if (isNew) term.sightings.push(sighting);
  }
}

function isUntrusted({ source }: Sighting): boolean {
  return source.trust === "untrusted";
}
