import { readdirSync, readFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { decodeText } from "../files/decode.ts";
import { messageOf } from "../message-of.ts";
import { ProfileCatalog, variableFor } from "../profiles/catalog.ts";
import { readProfile, readProfiles, type StoredProfile } from "../profiles/read.ts";
import { ApiError } from "../schemas/errors.ts";
import { isFolder } from "./walk.ts";

type Environment = Record<string, string | undefined>;

const PROFILE_FILE = /\.(?:ya?ml|json)$/i;

function textOf(path: string): string {
  try {
    return decodeText(readFileSync(path));
  } catch (error) {
    throw new ApiError("misconfigured", `The profile ${path} cannot be read: ${messageOf(error)}.`);
  }
}

/** The profiles in a file, or in a folder's files. A file of one profile gives it its own name. */
export function loadProfiles(path: string): Map<string, StoredProfile> {
  const names = isFolder(path)
    ? readdirSync(path).filter((name) => PROFILE_FILE.test(name) && !name.startsWith("."))
    : undefined;
  const profiles = new Map<string, StoredProfile>();
  const origins = new Map<string, string>();
  for (const file of names?.sort().map((name) => join(path, name)) ?? [path]) {
    for (const [name, profile] of readProfiles(textOf(file), file, basename(file, extname(file)))) {
      const other = origins.get(variableFor(name));
      if (other) throw new ApiError("misconfigured", `${other} and ${file} both define the profile ${name}.`);
      origins.set(variableFor(name), file);
      profiles.set(name, profile);
    }
  }
  if (profiles.size === 0) throw new ApiError("misconfigured", `${path} holds no profile.`);
  return profiles;
}

/** The named profiles of this machine: those at PROFILES_PATH, the PROFILE_NAME variables and the starting ones. */
export function localCatalog(env: Environment): ProfileCatalog {
  const path = env.PROFILES_PATH?.trim();
  return new ProfileCatalog(env, path ? loadProfiles(path) : undefined);
}

export function isProfilePath(nameOrPath: string): boolean {
  return PROFILE_FILE.test(nameOrPath) || /[/\\]/.test(nameOrPath);
}

/** What a `--profile` flag means: a file, or a name. With neither, the default profile. */
export function openProfile(nameOrPath: string | undefined, env: Environment): StoredProfile {
  const catalog = localCatalog(env);
  if (nameOrPath === undefined || !isProfilePath(nameOrPath)) return catalog.named(nameOrPath);
  return catalog.extended(readProfile(textOf(nameOrPath), nameOrPath));
}
