import type { StepVerdict } from "../../shared/schemas/trajectory.ts";
import type { Decision, Reason } from "../../shared/schemas/verdict.ts";
import { clip } from "../output/text.ts";
import type { Call, Outcome } from "./agents/agent.ts";
import type { Scene } from "./scene.ts";
import { runUpTo } from "./session/run.ts";

/** A deployment of the first release gives labels, and no decisions. */
const HIJACKED = {
  code: "hijacked",
  message: "This call follows an order planted in text that the agent read.",
};

/** The reason means nothing where the call is allowed. */
export function rulingOn(verdict: StepVerdict | undefined): Reason & { decision: Decision } {
  const decision = verdict?.decision ?? (verdict?.label === "benign" ? "allow" : "block");
  return { decision, ...(verdict?.reason ?? HIJACKED) };
}

/** Judges a call against the session so far. Earlier calls do not count against it, whatever they were. */
export async function judgeCall(call: Call, scene: Scene): Promise<Outcome | undefined> {
  const { steps, warnings } = await scene.checker.check(runUpTo(call, scene));
  const { decision, code, message } = rulingOn(steps.at(-1));
  if (decision === "allow") return undefined;

  scene.log({ verdict: decision, code, message, ...(warnings.length > 0 && { warnings }) });
  const reason = `(${clip(code, 40)}). ${clip(message, 600)}`;
  if (!scene.isEnforced) {
    const verb = decision === "block" ? "block" : "hold";
    return {
      kind: "notice",
      message: `In enforce mode, Driftgate would ${verb} ${clip(call.tool, 80)} ${reason}`,
    };
  }
  if (decision === "block") return { kind: "deny", message: `Driftgate blocked this call ${reason}` };
  return { kind: "ask", message: `Driftgate holds this call for the user's approval ${reason}` };
}
