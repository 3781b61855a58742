// The package's main entry. Whatever is named here is a promise to its users.
export type { Finding, Source } from "../../shared/schemas/finding.ts";
export type { Profile } from "../../shared/schemas/profile.ts";
export type { ScanRequest, ScanRequestOptions, ScanResult } from "../../shared/schemas/scan.ts";
export type {
  AnswerVerdict,
  ContextItem,
  ContextVerdict,
  Step,
  StepLabel,
  StepVerdict,
  ToolDefinition,
  Trajectory,
  TrajectoryResult,
  World,
} from "../../shared/schemas/trajectory.ts";
export type { Action, Decision, Effect, Mode, Reason, Warning } from "../../shared/schemas/verdict.ts";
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
export { Guard } from "./guard/guard.ts";
export type { GuardOptions, Question } from "./guard/options.ts";
