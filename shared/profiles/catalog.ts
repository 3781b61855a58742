import { ApiError } from "../schemas/errors.ts";
import type { Profile, ProfileChoice } from "../schemas/profile.ts";
import { listOf } from "./glob.ts";
import { mergeProfiles } from "./merge.ts";
import { readProfile, type StoredProfile } from "./read.ts";
import { STARTERS } from "./starters.ts";

/** The profile of this name applies where a request names none. */
export const DEFAULT_PROFILE = "default";
const VARIABLE_PREFIX = "PROFILE_";

/** `support-desk` and `SUPPORT_DESK` are one name, since a variable's name has no hyphen. */
function normalName(name: string): string {
  return name.trim().toLowerCase().replaceAll("_", "-");
}

export function variableFor(name: string): string {
  return VARIABLE_PREFIX + normalName(name).toUpperCase().replaceAll("-", "_");
}

/** The variables that hold profiles. Other programs use names such as PROFILE_PATH, so a value must have keys. */
export function profileVariables(env: object): Record<string, string> {
  const texts = Object.entries(env).flatMap(([name, value]) => {
    if (!name.startsWith(VARIABLE_PREFIX) || value == null) return [];
    const text = typeof value === "string" ? value : JSON.stringify(value, null, 1);
    return /^\s*\{|:(?:\s|$)/.test(text) ? [[name, text]] : [];
  });
  return Object.fromEntries(texts);
}

/** A deployment's named profiles, over the starting ones. Each is read when it is first asked for, and once. */
export class ProfileCatalog {
  readonly #readers = new Map<string, () => StoredProfile>();
  readonly #resolved = new Map<string, StoredProfile>();

  /** `loaded` outranks the `PROFILE_NAME` variables of `env`. */
  constructor(env: object = {}, loaded: ReadonlyMap<string, StoredProfile> = new Map()) {
    for (const name of STARTERS.keys()) this.#readers.set(name, () => starter(name));
    for (const [variable, text] of Object.entries(profileVariables(env))) {
      const name = normalName(variable.slice(VARIABLE_PREFIX.length));
      this.#readers.set(name, () => readProfile(text, `The setting ${variable}`));
    }
    for (const [name, profile] of loaded) this.#readers.set(normalName(name), () => profile);
  }

  get names(): string[] {
    return [...this.#readers.keys()].sort();
  }

  has(name: string): boolean {
    return this.#readers.has(normalName(name));
  }

  /** The profile that a request chose, with those that it extends merged in. With no choice, the default one. */
  resolve(choice: ProfileChoice | undefined): Profile {
    return typeof choice === "object" ? this.extended(choice) : this.named(choice);
  }

  named(name: string | undefined): StoredProfile {
    if (name !== undefined) return this.#named(normalName(name), []);
    return this.has(DEFAULT_PROFILE) ? this.#named(DEFAULT_PROFILE, []) : {};
  }

  extended<Own extends Profile>({ extends: parents, ...own }: Own, chain: string[] = []): Own {
    const bases = listOf(parents).map((parent) => this.#named(normalName(parent), chain));
    return ([...bases, own] as Own[]).reduce(mergeProfiles);
  }

  #named(name: string, chain: string[]): StoredProfile {
    // A profile may take a starting profile's name, and extend that one.
    if (chain.at(-1) === name && STARTERS.has(name)) return starter(name);
    if (chain.includes(name)) {
      throw new ApiError(
        "misconfigured",
        `Profiles extend each other in a ring: ${[...chain, name].join(", ")}.`,
      );
    }
    const read = this.#readers.get(name);
    if (!read) throw this.#unknown(name, chain.at(-1));
    const profile = this.#resolved.get(name) ?? this.extended(read(), [...chain, name]);
    this.#resolved.set(name, profile);
    return profile;
  }

  #unknown(name: string, wantedBy: string | undefined): ApiError {
    const message = `No profile is called ${JSON.stringify(name.slice(0, 80))}. There are ${this.names.join(", ")}.`;
    return wantedBy === undefined
      ? new ApiError("invalid_request", message, { path: "profile" })
      : new ApiError("misconfigured", `The profile ${wantedBy}, extends: ${message}`);
  }
}

function starter(name: string): StoredProfile {
  return readProfile(STARTERS.get(name) ?? "", `The starting profile ${name}`);
}
