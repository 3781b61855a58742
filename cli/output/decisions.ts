import type { Held } from "../../shared/decisions/replay.ts";
import { observationText, type Trajectory } from "../../shared/schemas/trajectory.ts";
import type { Style } from "./style.ts";
import { clip, printable, wrap } from "./text.ts";

const INDENT = " ".repeat("  block ".length);

/** Each call that is asked about or blocked, and why. */
export function decisionLines(held: readonly Held[], run: Trajectory, style: Style): string[] {
  return held.flatMap(({ step, decision, reason }) => {
    const call = step === undefined ? undefined : run.steps[step];
    const name = call ? `step ${step}, ${clip(call.tool, 48)}` : "the answer";
    const detail = clip(
      call ? observationText(call.args) : (run.answer ?? ""),
      Math.max(20, style.width - INDENT.length - name.length - 1),
    );
    const word = (decision === "block" ? style.red : style.yellow)(decision.padEnd("block".length));
    const why = reason
      ? wrap(printable(`${reason.message} (${reason.code})`), style.width - INDENT.length)
      : [];
    return [`  ${word} ${name}${detail && ` ${style.dim(detail)}`}`, ...why.map((line) => INDENT + line)];
  });
}
