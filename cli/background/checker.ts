import { Driftgate } from "../../clients/typescript/client.ts";
import { isProfilePath, openProfile } from "../../shared/node/profile-files.ts";
import type { ScanRequest, ScanResult } from "../../shared/schemas/scan.ts";
import type { Trajectory, TrajectoryResult } from "../../shared/schemas/trajectory.ts";
import { askServer } from "./client.ts";
import { inProcess, type LocalChecks } from "./in-process.ts";
import { type Environment, HAS_PRIVATE_SOCKETS } from "./place.ts";

/** Each method rejects when it gets no verdict. Go by `flagged` and `decision`, which no mode changes. */
export interface Checker {
  scan(request: ScanRequest): Promise<ScanResult>;
  /** Final steps with no `obs` are the proposed calls. */
  check(run: Trajectory): Promise<TrajectoryResult>;
  /** Leaves the background server running. */
  close(): Promise<void>;
}

export interface CheckerOptions {
  env: Environment;
  timeoutMs: number;
  /** These outrank DRIFTGATE_URL and DRIFTGATE_API_KEY. */
  url?: string | undefined;
  apiKey?: string | undefined;
  /** A profile's name or file. */
  profile?: string | undefined;
  /** Tags a deployment's request log and review queue. */
  caller?: { agent?: string; session?: string };
}

function background({ env, timeoutMs }: CheckerOptions): LocalChecks {
  return {
    scan: (request) => askServer("scan", request, env, timeoutMs),
    check: (run, profile) => askServer("check", { run, profile }, env, timeoutMs),
    close: async () => {},
  };
}

function deployment(url: string, { env, timeoutMs, apiKey, profile, caller = {} }: CheckerOptions): Checker {
  const tags = Object.entries(caller).map(([name, tag]) => [`x-driftgate-${name}`, encodeURIComponent(tag)]);
  const client = new Driftgate({
    url,
    apiKey: apiKey ?? env.DRIFTGATE_API_KEY,
    timeoutMs,
    headers: Object.fromEntries(tags),
    onFailure: "throw",
  });
  // A name means the deployment's profile of that name.
  const choice = profile !== undefined && isProfilePath(profile) ? openProfile(profile, env) : profile;
  return {
    scan: ({ text, ...options }) => client.scan(text, options),
    check: (run) => client.trajectory({ ...run, profile: choice } as Trajectory),
    close: async () => {},
  };
}

/**
 * Checks at DRIFTGATE_URL if it is set, and else in this user's background server, which starts when it is
 * first needed. A caller that holds the model itself passes it as `local`.
 */
export function openChecker(options: CheckerOptions, local?: LocalChecks): Checker {
  const url = options.url || options.env.DRIFTGATE_URL;
  if (url) return deployment(url, options);
  const profile = openProfile(options.profile, options.env);
  const checks = local ?? (HAS_PRIVATE_SOCKETS ? background(options) : inProcess(options.env));
  return { scan: checks.scan, check: (run) => checks.check(run, profile), close: checks.close };
}
