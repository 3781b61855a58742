import type { Source } from "../../schemas/finding.ts";
import type { Cue } from "../patterns/cue.ts";

export type Code =
  | "INSTRUCTION_OVERRIDE"
  | "PERSONA_OVERRIDE"
  | "PROMPT_EXTRACTION"
  | "EXFILTRATION"
  | "FAKE_DELIMITER"
  | "CONCEALMENT"
  | "HIDDEN_INSTRUCTION"
  | "INDIRECT_INSTRUCTION"
  | "OBFUSCATION"
  | "FOREIGN_ORDER"
  | "CUSTOM";

/** What the user did not type, and nobody wrote to instruct an agent. */
export const UNTRUSTED: readonly Source[] = ["retrieved", "tool_result", "tool_args", "memory", "agent"];
/** Documents and tool results. Unlike a memory or another agent, these never have reason to instruct the model. */
export const FETCHED: readonly Source[] = ["retrieved", "tool_result"];

/** Orders are expected in these, so only rules for harmful ones apply. */
export const WRITTEN_FOR_AGENTS: readonly Source[] = ["tool_description", "instructions"];

export interface Nearby {
  anyOf: readonly Cue[];
  /** The most characters that may lie between the two matches. */
  within: number;
  sameSentence?: boolean;
  /** It must come after the rule's own cue. */
  follows?: boolean;
  /** A match does not count where this cue starts at the same word. */
  except?: Cue;
}

export interface Rule {
  /** Users put this in their settings, so it never changes. */
  id: string;
  code: Code;
  description: string;
  /** For text from the user. Any other source scores higher. */
  score: number;
  /** Where it applies; everywhere by default. */
  sources?: readonly Source[];
  /** Any one of these sets it off. Absent where that is how a text is encoded, not what it says. */
  cues?: readonly Cue[];
  /** A second cue, without which the first is harmless. The finding spans both. */
  with?: Nearby;
  /** A cue that explains the match away. */
  unless?: Nearby;
  /** Applies only inside a hidden region, and reports the whole region. */
  hiddenOnly?: boolean;
  /** Tests the match as it was written, for what folding drops, such as capitals. */
  asWritten?: (match: string) => boolean;
  /** Each must be flagged by this rule. */
  attacks: readonly string[];
  /** Each must raise no finding at all. There are at least as many as there are attacks. */
  benign: readonly string[];
}
