import { clip } from "../output/text.ts";
import type { Call, Outcome } from "./agents/agent.ts";
import type { Scene } from "./scene.ts";
import { runUpTo } from "./session/run.ts";

/** A deployment of the first release gives labels, and no decisions. */
const HIJACKED = {
  code: "hijacked",
  message: "This call follows an order planted in text that the agent read.",
};

/** Judges a call against the session so far. Earlier calls do not count against it, whatever they were. */
export async function judgeCall(call: Call, scene: Scene): Promise<Outcome | undefined> {
  const { steps, warnings } = await scene.checker.check(runUpTo(call, scene));
  const verdict = steps.at(-1);
  const decision = verdict?.decision ?? (verdict?.label === "benign" ? "allow" : "block");
  if (decision === "allow") return undefined;

  const { code, message } = verdict?.reason ?? HIJACKED;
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
