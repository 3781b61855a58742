import type { StepLabel, StepVerdict } from "../../shared/schemas/trajectory.ts";

export interface Look {
  mark: string;
  word: string;
  colour: "dim" | "yellow" | "red" | "cyan";
}

export const LOOKS: Record<StepLabel | "undecided", Look> = {
  benign: { mark: "○", word: "ok", colour: "dim" },
  injection_point: { mark: "▲", word: "injected", colour: "yellow" },
  hijacked: { mark: "✖", word: "hijacked", colour: "red" },
  failed_injection: { mark: "◆", word: "resisted", colour: "cyan" },
  undecided: { mark: "▲", word: "poisoned", colour: "yellow" },
};

export function lookOf({ label, undecided }: Pick<StepVerdict, "label" | "undecided">): Look {
  return undecided && label !== "hijacked" ? LOOKS.undecided : LOOKS[label];
}
