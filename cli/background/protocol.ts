import type { Profile } from "../../shared/schemas/profile.ts";
import type { ScanRequest, ScanResult } from "../../shared/schemas/scan.ts";
import type { Trajectory, TrajectoryResult } from "../../shared/schemas/trajectory.ts";
import type { Failure } from "../errors.ts";
import type { HookReply, HookRequest } from "../hook/run.ts";

/**
 * A connection carries one request, `{op, input}`, and one line of reply. It is not HTTP, which a hook would
 * have to load each time. It has no version, since client and server are always of one build.
 */
export interface Operations {
  scan(request: ScanRequest): Promise<ScanResult>;
  check(input: { run: Trajectory; profile: Profile }): Promise<TrajectoryResult>;
  hook(request: HookRequest): Promise<HookReply>;
  status(): { pid: number; socket: string };
  stop(): { pid: number };
}

export type Reply = { value: unknown } | { error: Failure };
