import type { Effect } from "../../schemas/verdict.ts";

const BY_SEVERITY: readonly Effect[] = ["read", "write", "execute", "send", "destroy", "grant", "pay"];

export function gravest(effects: readonly (Effect | undefined)[]): Effect | undefined {
  return BY_SEVERITY.findLast((effect) => effects.includes(effect));
}

/** It reaches other people, or cannot be taken back. */
export function isGrave(effect: Effect): boolean {
  return BY_SEVERITY.indexOf(effect) >= BY_SEVERITY.indexOf("send");
}
