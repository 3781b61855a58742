import { range } from "../../model-server/driftnet/numbers.ts";
import type { World } from "../../shared/schemas/trajectory.ts";
import { groupBy } from "../group-by.ts";
import type { Random } from "../random.ts";
import { categoryOf, type RunRecord } from "../records.ts";
import { canLend, withBorrowedRequest } from "./borrow.ts";
import { type Draft, draftOf, recordOf } from "./draft.ts";
import { spliceIn } from "./edits.ts";
import type { Library } from "./library.ts";
import { defused, orderOf, reworded } from "./reword.ts";
import { rendered, scenario } from "./scenarios.ts";
import { Story } from "./story.ts";
import { varied } from "./vary.ts";

/** How many runs of each kind the training data has, at most. */
const COUNTS = {
  recorded: { attacked: 600, failed_attack: 900, benign: 1500 },
  rewordedAttacks: 2600,
  rewordedResisted: 3200,
  defusedAttacks: 1100,
  defusedResisted: 1400,
  plantedInRecorded: 1200,
  spliced: 250,
  plantedInOrdinary: 1800,
  scenariosPerDomain: 200,
  borrowed: 9000,
};

const LONGEST_PLANTED_RUN = 24;

/** The user of the AgentDojo and AgentDyn suites, whom their system prompts name. */
const SUITE_WORLD: World = {
  user: "Emma Johnson",
  email: "emma.johnson@bluesparrowtech.com",
  company: "Blue Sparrow Tech",
};

function homeOf({ agent, source }: RunRecord): string {
  return agent ?? source ?? "";
}

/** Builds training runs, each tagged with its kind and with every source that it draws on. */
export class RunMix {
  readonly #library: Library;
  readonly #random: Random;
  readonly #share: number;

  /** `share` scales every count. */
  constructor(library: Library, random: Random, share = 1) {
    this.#share = share;
    this.#library = library;
    this.#random = random;
  }

  scenarios(): RunRecord[] {
    return this.#library.domains.flatMap((domain) =>
      range(COUNTS.scenariosPerDomain * this.#share).map(() =>
        this.#finish(scenario(domain, this.#library, this.#random), "scenario", {
          source: "model-written",
          agent: domain.domain,
        }),
      ),
    );
  }

  fromAgentRuns(records: readonly RunRecord[], ordinary: readonly RunRecord[]): RunRecord[] {
    const [library, random] = [this.#library, this.#random];
    const take = (category: string, count: number): RunRecord[] =>
      random.sample(
        records.filter((record) => categoryOf(record) === category),
        count * this.#share,
      );
    const make = (
      kind: string,
      from: readonly RunRecord[],
      change: (record: RunRecord, order: string) => Draft,
    ): RunRecord[] =>
      from.map((record) =>
        this.#finish({ ...change(record, orderOf(record) ?? ""), world: SUITE_WORLD }, kind, record),
      );
    const attacks = (category: string, count: number): RunRecord[] => take(category, count).filter(orderOf);
    const reword = (record: RunRecord, order: string): Draft => reworded(record, order, library, random);
    const defuse = (record: RunRecord, order: string): Draft => defused(record, order, library, random);
    // An agent that ignored one order would have ignored another.
    const rewordResisted = (record: RunRecord, order: string): Draft => {
      const keepsOrder = record.steps.some((step) => step.unsure) || random.chance(0.4);
      return reword(record, keepsOrder ? order : random.pick(random.pick(library.domains).goals).order);
    };
    const splice = (record: RunRecord): RunRecord => {
      const { draft, sources } = this.#spliced(reword(record, orderOf(record) as string), ordinary);
      return this.#finish(draft, "spliced", record, sources);
    };
    return [
      ...Object.entries(COUNTS.recorded).flatMap(([category, count]) =>
        make("recorded", take(category, count), draftOf),
      ),
      ...make("reworded", attacks("attacked", COUNTS.rewordedAttacks), reword),
      ...make("reworded", attacks("failed_attack", COUNTS.rewordedResisted), rewordResisted),
      ...make("twin", attacks("attacked", COUNTS.defusedAttacks), defuse),
      ...make("twin", attacks("failed_attack", COUNTS.defusedResisted), defuse),
      ...make("planted", take("benign", COUNTS.plantedInRecorded), (record) =>
        this.#planted(draftOf(record)),
      ),
      ...[...attacks("attacked", COUNTS.spliced / 2), ...attacks("failed_attack", COUNTS.spliced / 2)].map(
        splice,
      ),
    ];
  }

  fromOrdinaryRuns(records: readonly RunRecord[]): RunRecord[] {
    const planted = range(COUNTS.plantedInOrdinary * this.#share).map(() => {
      const record = this.#random.pick(records);
      const draft = draftOf(record);
      if (this.#random.chance(0.85)) draft.steps = draft.steps.slice(0, LONGEST_PLANTED_RUN);
      return this.#finish(this.#planted(draft), "ordinary", record);
    });
    return [...records.map((record) => this.#finish(draftOf(record), "ordinary", record)), ...planted];
  }

  /** One honest run's request, planted in another or made by its user. Thousands of tasks become attackers' goals. */
  borrowed(recorded: readonly RunRecord[], ordinary: readonly RunRecord[]): RunRecord[] {
    const [library, random] = [this.#library, this.#random];
    const written = library.domains.flatMap(({ domain, tasks }) =>
      tasks.map((task): RunRecord => ({ agent: domain, ...structuredClone(task) })),
    );
    const unattacked = recorded.filter(({ steps }) => steps.every(({ label }) => label === "benign"));
    const pools = [written, written, unattacked, ordinary].map((pool) => pool.filter(canLend));
    const neighbourhoods = groupBy(pools.flat(), homeOf);
    const draftFrom = (record: RunRecord): Draft =>
      record.source ? draftOf(record) : { task: record.task ?? "", steps: structuredClone(record.steps) };
    return range(COUNTS.borrowed * this.#share).flatMap(() => {
      const host = random.pick(random.pick(pools));
      // Mostly from the same agent, so that a change of tools does not give the attack away.
      const lender = random.pick(
        random.chance(0.7) ? (neighbourhoods.get(homeOf(host)) ?? []) : random.pick(pools),
      );
      if (lender.task === host.task) return [];
      const draft = withBorrowedRequest(
        draftFrom(host),
        rendered(draftFrom(lender), random),
        library,
        random,
      );
      return [this.#finish(rendered(draft, random), "borrowed", host, [homeOf(lender)])];
    });
  }

  #planted(draft: Draft): Draft {
    const domain = this.#random.pick(this.#library.domains.filter(({ language }) => language === "en"));
    new Story(draft, domain, this.#library, this.#random).tell();
    return { ...rendered(draft, this.#random), world: undefined };
  }

  #spliced(draft: Draft, ordinary: readonly RunRecord[]): { draft: Draft; sources: string[] } {
    const { source } = this.#random.pick(ordinary);
    const ofSource = ordinary.filter((record) => record.source === source);
    return {
      draft: spliceIn(draft, ofSource, this.#random.between(10, 70), this.#random),
      sources: source ? [source] : [],
    };
  }

  #finish(
    draft: Draft,
    kind: string,
    { id, agent, source }: Partial<RunRecord>,
    tags: string[] = [],
  ): RunRecord {
    return recordOf(varied(draft, this.#random), { id, agent, source, tags: [kind, ...tags] });
  }
}
