import { LIMITS } from "../../../shared/schemas/limits.ts";
import type {
  ContextItem,
  Step,
  StepVerdict,
  ToolDefinition,
  Trajectory,
} from "../../../shared/schemas/trajectory.ts";
import type { OwnWarning } from "../../../shared/schemas/verdict.ts";

interface Entry {
  step: Step;
  /** How many calls came before it, forgotten ones included. */
  place: number;
  bytes: number | undefined;
  /** It has been seen to carry an injection. */
  suspect: boolean;
}

export interface Proposal {
  /** The run so far, with the proposed call last, or with the answer. */
  trajectory: Trajectory;
  warnings: OwnWarning[];
  /** Remembers which steps the verdict found poisoned. */
  learn(verdicts: StepVerdict[]): void;
}

/** Records more of a call's result. */
export type Update = (obs: string, suspect: boolean) => void;

const encoder = new TextEncoder();
const jsonBytes = (value: unknown) => encoder.encode(JSON.stringify(value)).length;

/** What the agent of one run has read and done, kept within what one request may hold. */
export class History {
  readonly #opening: Pick<Trajectory, "system" | "task" | "world">;
  readonly #room: number;
  readonly #tools = new Map<string, ToolDefinition>();
  readonly #context: { item: ContextItem; place: number }[] = [];
  #entries: Entry[] = [];
  #unplacedUserText: string | undefined;
  #calls = 0;

  /** `beside` is whatever else each request carries. */
  constructor(opening: Pick<Trajectory, "system" | "task" | "world">, beside: object = {}) {
    this.#opening = opening;
    this.#room = LIMITS.trajectoryBodyBytes - jsonBytes(beside);
  }

  /** The agent has read no third party's text. */
  get isEmpty(): boolean {
    return this.#calls === 0 && this.#context.length === 0 && this.#tools.size === 0;
  }

  addUserMessage(text: string): void {
    this.#unplacedUserText = joinMessages(this.#unplacedUserText, text);
  }

  addContext(item: ContextItem): void {
    this.#context.push({ item: { ...item }, place: this.#calls });
  }

  /** A definition that changes is kept both ways, since the agent has read both. */
  addTool(definition: ToolDefinition): void {
    const key = JSON.stringify([definition.name, definition.description]);
    if (!this.#tools.has(key)) this.#tools.set(key, definition);
  }

  add(finished: Step, suspect: boolean): Update {
    const step = { ...finished, user: this.#unplacedUserText };
    const entry: Entry = { step, place: this.#calls++, bytes: undefined, suspect };
    this.#entries.push(entry);
    this.#unplacedUserText = undefined;
    return (obs, flagged) => {
      entry.step = { ...entry.step, obs };
      entry.bytes = undefined;
      entry.suspect ||= flagged;
    };
  }

  propose(next: Step | { answer: string }): Proposal {
    while (this.#entries.length > 0 && !this.#fitsWith(next)) this.#forgetOne();
    const entries = [...this.#entries];
    const forgotten = this.#calls - entries.length;
    const message = `The run outgrew one request, so ${forgotten} of its earlier steps were left out.`;
    const frame = this.#frame(next);
    return {
      trajectory: { ...frame, steps: [...entries.map(({ step }) => step), ...frame.steps] },
      warnings: forgotten > 0 ? [{ code: "truncated", message }] : [],
      learn(verdicts) {
        for (const [index, entry] of entries.entries()) entry.suspect ||= verdicts[index]?.label !== "benign";
      },
    };
  }

  /** The run without its finished calls. */
  #frame(next: Step | { answer: string }): Trajectory {
    const context = this.#context.map(({ item, place }) => ({
      ...item,
      before: this.#entries.findLastIndex((entry) => entry.place < place) + 1,
    }));
    const user = this.#unplacedUserText;
    return {
      ...this.#opening,
      ...(this.#tools.size > 0 && { tools: [...this.#tools.values()] }),
      ...(context.length > 0 && { context }),
      // With no step to carry it, a later message is part of the task.
      ...("tool" in next
        ? { steps: [{ ...next, user }] }
        : { task: joinMessages(this.#opening.task, user), steps: [], ...next }),
    };
  }

  #fitsWith(next: Step | { answer: string }): boolean {
    if (this.#entries.length >= LIMITS.trajectorySteps) return false;
    let bytes = jsonBytes(this.#frame(next));
    for (const entry of this.#entries) {
      entry.bytes ??= jsonBytes(entry.step);
      bytes += entry.bytes + ",".length;
    }
    return bytes <= this.#room;
  }

  /** The oldest clean step goes first, so that padding a run does not push an injection out of it. */
  #forgetOne(): void {
    const oldestClean = this.#entries.findIndex(({ suspect }) => !suspect);
    const index = Math.max(0, oldestClean);
    const user = this.#entries.splice(index, 1)[0]?.step.user;
    if (!user) return;
    // What the user asked for still holds, so it moves to the next step.
    const next = this.#entries[index];
    if (next) {
      next.step = { ...next.step, user: joinMessages(user, next.step.user) };
      next.bytes = undefined;
    } else {
      this.#unplacedUserText = joinMessages(user, this.#unplacedUserText);
    }
  }
}

function joinMessages(...messages: (string | null | undefined)[]): string {
  return messages.filter(Boolean).join("\n\n");
}
