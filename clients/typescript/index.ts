// The package's main entry. Whatever is named here is a promise to its users.
export type { Finding, Source } from "../../shared/schemas/finding.ts";
export type { ScanRequest, ScanRequestOptions, ScanResult } from "../../shared/schemas/scan.ts";
export type {
  Step,
  StepLabel,
  StepVerdict,
  Trajectory,
  TrajectoryResult,
  World,
} from "../../shared/schemas/trajectory.ts";
export type { Action, Mode, Warning } from "../../shared/schemas/verdict.ts";
export {
  type Batch,
  type ClientOptions,
  Driftgate,
  type FailurePolicy,
  type Health,
  type Outcome,
  type Unchecked,
} from "./client.ts";
export { DriftgateError } from "./errors.ts";
export { type Alert, BlockedError } from "./guard/alert.ts";
export { Guard, type GuardOptions } from "./guard/guard.ts";
