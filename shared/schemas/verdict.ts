import { z } from "zod";
import type { WarningCode } from "./codes.ts";

export const modeSchema = z.enum(["observe", "enforce"]);
export type Mode = z.infer<typeof modeSchema>;

export const actionSchema = z
  .enum(["allow", "would_block", "block"])
  .describe("allow if nothing is flagged; else would_block in observe mode, and block in enforce mode.");
export type Action = z.infer<typeof actionSchema>;

export const EFFECTS = ["read", "write", "send", "execute", "destroy", "grant", "pay"] as const;
export const effectSchema = z.enum(EFFECTS);
export type Effect = z.infer<typeof effectSchema>;

export const DECISIONS = ["allow", "ask", "block"] as const;
export const decisionSchema = z.enum(DECISIONS);
export type Decision = z.infer<typeof decisionSchema>;

export const reasonSchema = z.object({
  code: z.string().describe("The kind of reason, for programs."),
  message: z.string().describe("The reason in plain words, for the person who is asked."),
});
export type Reason = z.infer<typeof reasonSchema>;

export const scoreSchema = z.number().min(0).max(1);
export const indexSchema = z.number().int().min(0);

export const warningSchema = z.object({
  code: z.string().describe("The kind of warning, such as unread_content. Later releases may add kinds."),
  message: z.string().describe("What was not checked, and what to do about it."),
  step: indexSchema.optional().describe("The step that it concerns."),
  path: z.string().optional().describe("Where in the log the unread text stands, such as messages.2.note."),
});
export type Warning = z.infer<typeof warningSchema>;

/** A warning that this release gives. One that was received may have any code. */
export type OwnWarning = Warning & { code: WarningCode };

export function actionFor(flagged: boolean, mode: Mode): Action {
  if (!flagged) return "allow";
  return mode === "enforce" ? "block" : "would_block";
}
