import { z } from "zod";
import { ERRORS, type ErrorCode } from "./codes.ts";

export const errorResponseSchema = z.object({
  error: z
    .object({
      code: z.string().describe("The kind of failure, such as invalid_json. Later releases may add kinds."),
      message: z.string().describe("The cause and the cure."),
      path: z.string().optional().describe("Where in the request the fault is, such as steps.2.tool."),
    })
    .describe("Why the request failed. Nothing was checked."),
});
export type ErrorResponse = z.infer<typeof errorResponseSchema>;

/** A failure that is safe to show to the caller. */
export class ApiError extends Error {
  override readonly name = "ApiError";
  readonly code: ErrorCode;
  readonly path: string | undefined;
  readonly retryAfterSeconds: number | undefined;

  constructor(code: ErrorCode, message: string, details: { path?: string; retryAfterSeconds?: number } = {}) {
    super(message);
    this.code = code;
    this.path = details.path;
    this.retryAfterSeconds = details.retryAfterSeconds;
  }

  get status(): (typeof ERRORS)[ErrorCode]["status"] {
    return ERRORS[this.code].status;
  }

  toJSON(): ErrorResponse {
    return { error: { code: this.code, message: this.message, ...(this.path ? { path: this.path } : {}) } };
  }
}

/** Validates a value, and reports its first fault as an `ApiError` with the path to it. */
export function parseOrThrow<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const path = issue?.path.join(".") ?? "";
  const code = issue?.code === "too_big" && issue.origin === "array" ? "too_large" : "invalid_request";
  throw new ApiError(code, `${path || "The body"}: ${issue?.message}`, { path });
}
