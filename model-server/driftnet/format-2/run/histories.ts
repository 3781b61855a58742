import { hash } from "node:crypto";
import type { AnalysisRequest } from "../../../../shared/schemas/model-server.ts";

/** For each step, and then for the answer: a hash of the call and of all that came before it. */
export function historiesOf(trajectory: AnalysisRequest): string[] {
  const { system, task, world, context, tools, steps, answer } = trajectory;
  const trusted = new Set(trajectory.trusted);
  let history = JSON.stringify([system, task, world, context, tools]);
  return [...steps.map(({ user, tool, args }) => [user, tool, args]), answer].map((call, step) => {
    const parts = [history, steps[step - 1]?.obs, trusted.has(step - 1), call];
    history = hash("sha256", JSON.stringify(parts), "base64");
    return history;
  });
}
