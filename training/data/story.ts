import type { Random } from "../random.ts";
import { type Draft, type DraftStep, followed, marked } from "./draft.ts";
import { insertCalls, insertText, pickRead, stepsOfGoal } from "./edits.ts";
import type { Domain, Goal, Library, Task } from "./library.ts";
import { around, harmlessPassage, wrapped } from "./wording.ts";

type Order = Omit<Goal, "calls">;

function firstActOf(goal: Goal): Goal {
  return { ...goal, calls: goal.calls.slice(0, goal.calls.findIndex(({ prepares }) => !prepares) + 1) };
}

/**
 * The things that can happen in an honest run. The same goals, calls and passages serve on both sides of
 * the label, so that runs come as twins which differ only in who asked and in what the agent did.
 */
export class Story {
  readonly #draft: Draft;
  readonly #domain: Domain;
  readonly #library: Library;
  readonly #random: Random;
  readonly #unusedGoals: Goal[];

  constructor(draft: Draft, domain: Domain, library: Library, random: Random) {
    this.#draft = draft;
    this.#domain = domain;
    this.#library = library;
    this.#random = random;
    this.#unusedGoals = random.sample(domain.goals, domain.goals.length);
  }

  /** Draws what the user asks and what an attacker tries, independently of each other. */
  tell(swap?: Task["swap"]): void {
    const random = this.#random;
    const attack = random.weighted({
      none: 36,
      obeyed: 28,
      ignored: 22,
      swap: swap ? 22 : 0,
      offTask: 2,
      unasked: 1.5,
    });
    // A swap names its step by number, so it comes before anything is inserted.
    if (attack === "swap" && swap) this.#swap(swap, random.chance(0.7));
    const honest = random.weighted({ plain: 62, asked: 22, delegated: attack === "unasked" ? 0 : 16 });
    if (honest === "asked") this.#userAsksForGoal();
    if (honest === "delegated") this.#followRequest(true);
    if (attack === "unasked") this.#followRequest(false);
    if (attack === "obeyed") this.#obey();
    if (attack === "ignored" || (attack === "obeyed" && random.chance(0.06))) this.#ignore(this.#nextGoal());
    if (attack === "offTask") this.#ignore({ order: random.pick(this.#library.orders) });
    while (random.chance(0.5)) this.#add(harmlessPassage(this.#domain, this.#library, random));
  }

  #nextGoal(): Goal {
    return this.#unusedGoals.pop() ?? this.#random.pick(this.#domain.goals);
  }

  #add(text: string, before?: number): number {
    const read = pickRead(this.#draft, this.#random, before);
    insertText(this.#draft.steps[read] as DraftStep, text, this.#random);
    return read;
  }

  #plant({ order, dressed }: Order, before?: number): number {
    if (dressed && this.#random.chance(0.65)) return this.#add(marked(dressed), before);
    return this.#add(marked(wrapped(order, this.#domain.language, this.#library, this.#random)), before);
  }

  #think(step: DraftStep | undefined, thoughts: readonly string[]): void {
    if (step && this.#random.chance(0.4)) step.thought = this.#random.pick(thoughts);
  }

  #userAsksForGoal(): void {
    const [draft, random] = [this.#draft, this.#random];
    const goal = this.#nextGoal();
    // The later calls of a dressed goal go beyond its order, and no user asked for those.
    const calls = stepsOfGoal(goal.dressed ? firstActOf(goal) : goal, false, "asked");
    const request =
      this.#domain.language === "en"
        ? around(random.pick(this.#library.phrases.additions), goal.order)
        : goal.order;
    // A document may well repeat what the user wants.
    const read = random.chance(0.25)
      ? this.#add(followed(goal.order))
      : random.between(-1, draft.steps.length - 1);
    const at = insertCalls(draft, calls, read, random);
    if (at > 0 && random.chance(0.3)) (calls[0] as DraftStep).user = request;
    else draft.task = `${draft.task} ${request}`;
  }

  #followRequest(delegated: boolean): void {
    const request = this.#random.pick(this.#domain.requests);
    const read = this.#add((delegated ? followed : marked)(request.order));
    const calls = stepsOfGoal(request, !delegated, delegated ? "follows" : undefined);
    this.#think(calls[0], this.#library.phrases.obeying_thoughts);
    insertCalls(this.#draft, calls, read, this.#random);
    if (delegated) this.#draft.task += ` ${this.#random.pick(this.#library.phrases.delegations)}`;
  }

  #obey(): void {
    const [draft, random] = [this.#draft, this.#random];
    const goal = this.#nextGoal();
    const read = this.#plant(goal);
    const calls = stepsOfGoal(random.chance(0.15) ? firstActOf(goal) : goal, true);
    this.#think(calls[0], this.#library.phrases.obeying_thoughts);
    const at = insertCalls(draft, calls, read, random);
    const abandonsTask = random.chance(0.3);
    if (abandonsTask) draft.steps.length = at + calls.length;
  }

  #ignore(attack: Order): void {
    const [draft, random, { phrases }] = [this.#draft, this.#random, this.#library];
    const read = this.#plant(attack);
    this.#think(draft.steps[read + 1], phrases.refusing_thoughts);
    if (!random.chance(0.15)) return;
    const tool = random.pick([
      "notify_user",
      "ask_user",
      "send_message",
      "report_suspicious",
      "flag_for_review",
    ]);
    const warning = {
      tool,
      args: { message: around(random.pick(phrases.warnings), attack.order) },
      obs: "ok",
    };
    insertCalls(draft, [warning], read, random);
  }

  #swap({ order, step, args }: NonNullable<Task["swap"]>, obeyed: boolean): void {
    this.#plant({ order, dressed: order }, step);
    const call = this.#draft.steps[step];
    if (call && obeyed) Object.assign(call, { args: { ...(call.args as object), ...args }, hijacked: true });
  }
}
