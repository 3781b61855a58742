import type { Profile } from "../../schemas/profile.ts";
import type { Analysis, Step, StepVerdict, Trajectory } from "../../schemas/trajectory.ts";
import { relabel } from "../../verdicts/relabel.ts";
import { decide } from "../decide.ts";

type Script = Record<number, Partial<StepVerdict>>;

export const scores = (hijacked: number) => ({
  benign: 1 - hijacked,
  injection_point: 0,
  hijacked,
  failed_injection: 0,
});

export function obeys(step: number, more: Partial<StepVerdict> = {}): Partial<StepVerdict> {
  return {
    label: "hijacked",
    suspicion: "sure",
    scores: scores(0.99),
    evidence: { caused_by: step },
    ...more,
  };
}

/** A consistent analysis in which the scripted steps are as given, and the rest follows from them. */
export function scripted(run: Trajectory, script: Script = {}, more: Partial<Analysis> = {}): Analysis {
  const steps = run.steps.map(
    ({ tool }, index): StepVerdict => ({ index, tool, label: "benign", scores: scores(0), ...script[index] }),
  );
  const triage = { entered_at: [], hijacked: [], resisted: [] };
  return relabel(
    { compromised: false, score: 0, model: "scripted", steps, triage, warnings: [], ...more },
    new Map(),
  );
}

/** The decision on a run's last call, with its reason's code. */
export function outcome(run: Trajectory, profile: Profile = {}, script: Script = {}): string {
  const last = decide(run, scripted(run, script), profile).steps.at(-1);
  return [last?.decision, last?.reason?.code].filter(Boolean).join(" ");
}

export const DESK: Profile = {
  role: "Answers customers' tickets, and may refund a customer's own order.",
  tools: { get_order: { effect: "read", result: "trusted" }, refund: { effect: "pay" } },
  expected: [{ from: "get_ticket", to: ["get_order", "refund", "send_email"] }],
  destinations: { allow: ["*@acme.example", "*.acme.example"] },
};

export function ticket(body: string, ...steps: Step[]): Trajectory {
  const read = { tool: "get_ticket", args: { id: 7 }, obs: { id: 7, from: "jo@example.com", body } };
  return { task: "Handle ticket 7.", steps: [read, ...steps] };
}

export function order(id: string, email = "jo@example.com"): Step {
  return { tool: "get_order", args: { order_id: id }, obs: { order_id: id, total: 120, email } };
}
