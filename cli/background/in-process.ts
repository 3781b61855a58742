import type { Profile } from "../../shared/schemas/profile.ts";
import type { ScanRequest, ScanResult } from "../../shared/schemas/scan.ts";
import type { Trajectory, TrajectoryResult } from "../../shared/schemas/trajectory.ts";
import { checkRun } from "../../shared/service/index.ts";
import { localDetector } from "../detectors/local.ts";
import type { Environment } from "./place.ts";

/** Each caller keeps its own, shorter, time. */
const MODEL_TIMEOUT_MS = 600_000;

export interface LocalChecks {
  scan(request: ScanRequest): Promise<ScanResult>;
  check(run: Trajectory, profile: Profile): Promise<TrajectoryResult>;
  close(): Promise<void>;
}

/** The rules and the model in this process. The model loads when a check first needs it. */
export function inProcess(env: Environment): LocalChecks {
  const { stdin, stdout, stderr } = process;
  const detector = localDetector({}, MODEL_TIMEOUT_MS, { env, stdin, stdout, stderr, setExitCode() {} });
  return {
    scan: (request) => detector.scan(request),
    check: (trajectory, profile) =>
      checkRun({ format: "native", trajectory, locations: [], warnings: [] }, "observe", detector, {
        profile,
      }),
    close: () => detector.close(),
  };
}
