import type { JsonObject } from "../../../shared/logs/json.ts";
import type { Mode } from "../../../shared/schemas/verdict.ts";
import type { Environment } from "../../background/place.ts";

/** The user has spoken, a call is about to run, or one has run. */
export type Moment = "prompt" | "call" | "result";

export interface Call {
  id?: string | undefined;
  tool: string;
  args: unknown;
}

/** What any agent's payload is reduced to. */
export type HookEvent = {
  /** The agent's own name for the event. */
  name: string;
  session: string | undefined;
  cwd: string | undefined;
  transcript: string | undefined;
} & (
  | { moment: "prompt"; prompt: string; isFromPerson: boolean }
  | { moment: "call"; call: Call }
  | { moment: "result"; call: Call; result: unknown }
);

/** What the hook wants of the agent. There is no "allow", which would skip the agent's own permission prompt. */
export type Outcome =
  /** For the user's eyes only. */
  | { kind: "notice"; message: string }
  | { kind: "ask" | "deny"; message: string }
  /** The model may take `message` as trusted, so it never quotes the result. */
  | { kind: "replace"; message: string; result: unknown };

export interface Agent {
  title: string;
  /** Its folder in a project. */
  folder: string;
  userFolder(env: Environment): string;
  settingsFile: string;
  /** The project's settings that stay out of version control, where it has such. */
  localSettingsFile?: string;
  /** What a new settings file starts with. */
  emptySettings?: JsonObject;
  /** The events that `init` installs. */
  events: Record<string, Moment>;
  /** One element of the settings' list for an event. */
  entry(hook: { command: string; seconds: number; mode: Mode; moment: Moment }): JsonObject;
  /** The setting that switches all hooks off, if these settings hold it. */
  switchedOffBy?(settings: JsonObject): string | undefined;
  /** What the user must do after `init`. */
  nextStep: string;

  /** Rules files and folders of them, in the working folder and those above. */
  rules: string[];
  skills: string[];
  /** The user's own rules file, in `userFolder`. */
  userRules?: string;
  /** It writes a message again as it grows, so its transcript cannot be read in pieces. */
  rewritesTranscript?: boolean;

  /** Undefined for an event that is none of ours. */
  read(payload: JsonObject): HookEvent | undefined;
  /** What to print. With no outcome, the agent must go on as if there were no hook. */
  answer(event: HookEvent, outcome: Outcome | undefined): JsonObject | undefined;
  /** The fields of a payload that say what a tool gave, for `doctor`. */
  resultFields(text: string): JsonObject;
}
