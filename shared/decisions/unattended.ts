import type { Profile } from "../schemas/profile.ts";
import type { Reason } from "../schemas/verdict.ts";

/**
 * Whether an `ask` stops a call where no person can be asked. It does, unless the run was merely too long to
 * check in full and the caller named no profile: that has always passed, with a warning.
 */
export function stopsUnasked(reason: Reason | undefined, profile: Profile | string | undefined): boolean {
  return reason?.code !== "unchecked" || profile !== undefined;
}
