import { ProfileCatalog } from "../shared/profiles/catalog.ts";
import type { StoredProfile } from "../shared/profiles/read.ts";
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
