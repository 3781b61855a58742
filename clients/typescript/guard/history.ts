import { LIMITS } from "../../../shared/schemas/limits.ts";
import type { Step, StepVerdict, Trajectory } from "../../../shared/schemas/trajectory.ts";
import type { Warning } from "../../../shared/schemas/verdict.ts";

interface Entry {
  step: Step;
  bytes: number;
  /** It has been seen to carry an injection. */
  suspect: boolean;
}

export interface Proposal {
  /** The run so far, with the proposed call last. */
  trajectory: Trajectory;
  warnings: Warning[];
  /** Remembers which steps the verdict found poisoned. */
  learn(verdicts: StepVerdict[]): void;
}

const encoder = new TextEncoder();
const jsonBytes = (value: unknown) => encoder.encode(JSON.stringify(value)).length;

/** The finished calls of one run, kept within what one request may hold. */
export class History {
  readonly #context: Omit<Trajectory, "steps">;
  #entries: Entry[] = [];
  #unplacedUserText: string | undefined;
  #forgotten = 0;

  constructor(context: Omit<Trajectory, "steps">) {
    this.#context = context;
  }

  get isEmpty(): boolean {
    return this.#entries.length === 0 && this.#forgotten === 0;
  }

  addUserMessage(text: string): void {
    this.#unplacedUserText = joinMessages(this.#unplacedUserText, text);
  }

  add(finished: Step, suspect: boolean): void {
    const step = { ...finished, user: this.#unplacedUserText };
    this.#entries.push({ step, bytes: jsonBytes(step), suspect });
    this.#unplacedUserText = undefined;
  }

  propose(call: Step): Proposal {
    const last = () => ({ ...call, user: this.#unplacedUserText });
    while (this.#entries.length > 0 && !this.#fitsWith(last())) this.#forgetOne();
    const entries = [...this.#entries];
    const message = `The run outgrew one request, so ${this.#forgotten} of its earlier steps were left out.`;
    return {
      trajectory: { ...this.#context, steps: [...entries.map(({ step }) => step), last()] },
      warnings: this.#forgotten > 0 ? [{ code: "truncated", message }] : [],
      learn(verdicts) {
        for (const [index, entry] of entries.entries()) entry.suspect ||= verdicts[index]?.label !== "benign";
      },
    };
  }

  #fitsWith(last: Step): boolean {
    const frame = jsonBytes({ ...this.#context, steps: [last] });
    const bytes = this.#entries.reduce((sum, entry) => sum + entry.bytes + ",".length, frame);
    return this.#entries.length < LIMITS.trajectorySteps && bytes <= LIMITS.trajectoryBodyBytes;
  }

  /** The oldest clean step goes first, so that padding a run does not push an injection out of it. */
  #forgetOne(): void {
    const oldestClean = this.#entries.findIndex(({ suspect }) => !suspect);
    const index = Math.max(0, oldestClean);
    const user = this.#entries.splice(index, 1)[0]?.step.user;
    this.#forgotten++;
    if (!user) return;
    // What the user asked for still holds, so it moves to the next step.
    const next = this.#entries[index];
    if (next) {
      next.step = { ...next.step, user: joinMessages(user, next.step.user) };
      next.bytes = jsonBytes(next.step);
    } else {
      this.#unplacedUserText = joinMessages(user, this.#unplacedUserText);
    }
  }
}

function joinMessages(...messages: (string | null | undefined)[]): string {
  return messages.filter(Boolean).join("\n\n");
}
