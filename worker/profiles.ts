import type { Run } from "../shared/logs/index.ts";
import { withTaskPlaced } from "../shared/profiles/apply.ts";
import { ProfileCatalog } from "../shared/profiles/catalog.ts";
import { choiceIn, IGNORED_PROFILE } from "../shared/profiles/choice.ts";
import type { StoredProfile } from "../shared/profiles/read.ts";
import { ApiError } from "../shared/schemas/errors.ts";
import type { Profile } from "../shared/schemas/profile.ts";
import type { AppContext, Bindings } from "./context.ts";

const catalogsByEnv = new WeakMap<Bindings, ProfileCatalog>();

export function catalogOf({ env }: AppContext): ProfileCatalog {
  const catalog = catalogsByEnv.get(env) ?? new ProfileCatalog(env);
  catalogsByEnv.set(env, catalog);
  return catalog;
}

/** The profile of a name, by default that of `?profile=`, and else the deployment's default one, which may be empty. */
export function profileFor(c: AppContext, name = c.req.query("profile") || undefined): StoredProfile {
  return catalogOf(c).named(name);
}

/** The profile of each run: its own record's, the body's, the query's or the default one. */
export function profilesOfRuns(
  c: AppContext,
  runs: Run[],
  inBody: unknown,
): { runs: Run[]; profiles: Profile[] } {
  const catalog = catalogOf(c);
  const fallback = profileFor(c);
  const chosen = runs.map((run) => {
    const { choice, ignored } = choiceIn(run.profile ?? inBody, catalog, run.format === "native");
    const profile = choice === undefined ? fallback : catalog.resolve(choice);
    const warnings = ignored ? [...run.warnings, IGNORED_PROFILE] : run.warnings;
    return { run: withTaskPlaced({ ...run, warnings }, profile), profile };
  });
  return { runs: chosen.map(({ run }) => run), profiles: chosen.map(({ profile }) => profile) };
}

/** The scan rules of the profile that a request names. Checking rules takes too long to do in a scan. */
export function rulesFor(c: AppContext, inBody: unknown): StoredProfile["rules"] {
  const { choice } = choiceIn(inBody, catalogOf(c), typeof inBody === "string");
  if (typeof choice !== "object") return profileFor(c, choice).rules;
  if (choice.rules?.length) {
    const message =
      "profile.rules: Rules cannot be sent with a scan. Give the deployment the profile, and send its name.";
    throw new ApiError("invalid_request", message, { path: "profile.rules" });
  }
  return catalogOf(c).extended({ ...choice, rules: undefined } as StoredProfile).rules;
}
