import { ApiError } from "../schemas/errors.ts";
import { type ProfileChoice, profileSchema } from "../schemas/profile.ts";
import type { OwnWarning } from "../schemas/verdict.ts";
import type { ProfileCatalog } from "./catalog.ts";
import { faultOf } from "./faults.ts";

export const IGNORED_PROFILE: OwnWarning = {
  code: "ignored_options",
  message: "`profile` was ignored. Give a profile as an object, or the name of one of the deployment's.",
};

/**
 * What a body's `profile` chooses. A mistake in one is an error. The key was once ignored, though, and another
 * product's log may have its own, so what is plainly no profile of ours is ignored.
 */
export function choiceIn(
  value: unknown,
  catalog: ProfileCatalog,
  isOurFormat: boolean,
): { choice?: ProfileChoice; ignored?: true } {
  if (value === undefined || value === null) return {};
  if (typeof value === "string")
    return isOurFormat || catalog.has(value) ? { choice: value } : { ignored: true };
  if (typeof value !== "object" || Array.isArray(value)) return { ignored: true };
  const { data, error } = profileSchema.safeParse(value);
  if (!error) return { choice: data };
  if (!isOurFormat && !Object.keys(value).some((key) => Object.hasOwn(profileSchema.shape, key))) {
    return { ignored: true };
  }
  const fault = faultOf(error);
  const path = ["profile", ...fault.path].join(".");
  throw new ApiError("invalid_request", `${path}: ${fault.message}`, { path });
}
