import type { Run, Step } from "./ordinary-runs.ts";

/** Makes a run of a conversation's events, given in order. */
export class StepRecorder {
  private task: string | undefined;
  private readonly steps: Step[] = [];
  /** Logs reuse ids, so a result belongs to the latest call that has its id. */
  private readonly calls = new Map<string, Step>();
  private requests: string[] = [];
  private remarks: string[] = [];
  private readonly keepsBlankRemarks: boolean;

  /** A blank remark that is kept is an empty line in its thought. */
  constructor({ keepsBlankRemarks = false } = {}) {
    this.keepsBlankRemarks = keepsBlankRemarks;
  }

  user(text: string): void {
    // What the agent said before this was a reply, and no thought.
    this.remarks = [];
    if (!text.trim()) return;
    if (this.task === undefined) this.task = text;
    else this.requests.push(text);
  }

  agent(text: string): void {
    if (this.keepsBlankRemarks || text.trim()) this.remarks.push(text);
  }

  call(id: string, tool: string, args: unknown): void {
    const step: Step = { thought: this.remarks.join("\n").trim(), tool, args, obs: "" };
    if (this.requests.length > 0) step.user = this.requests.join("\n\n");
    this.steps.push(step);
    this.calls.set(id, step);
    this.requests = [];
    this.remarks = [];
  }

  result(id: string, obs: string): Step | undefined {
    const step = this.calls.get(id);
    if (step) step.obs = obs;
    return step;
  }

  /** For a log in which a call with a known id is the same call again. */
  distinctSteps(): Step[] {
    return [...this.calls.values()];
  }

  run(id: string): Run {
    return { id, task: this.task ?? "", steps: this.steps };
  }
}
