import { getSystemErrorMap } from "node:util";
import { errorPolicy } from "../shared/schemas/codes.ts";
import type { ErrorResponse } from "../shared/schemas/errors.ts";

export type Failure = ErrorResponse["error"];

export class CliError extends Error {
  override readonly name = "CliError";
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

export function isFatal({ code }: Failure): boolean {
  return errorPolicy(code).stopsBatch;
}

/** The API's own advice is for those who call it directly. */
const CURES: Record<string, string> = {
  unauthorized: "Here, set DRIFTGATE_API_KEY or pass --api-key.",
  not_found: "Here, give the deployment's URL with no route at its end.",
};

/** Any error, in the shape of the API's errors. */
export function failureOf(error: unknown): Failure {
  if (!(error instanceof Error)) return { code: "internal", message: String(error) };
  const { code, errno, path } = error as NodeJS.ErrnoException;
  const systemReason = errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
  if (systemReason) return { code: "unreadable", message: `It cannot be read: ${systemReason}.` };
  const message = [error.message, CURES[String(code)]].filter(Boolean).join(" ");
  return { code: code ?? "internal", message, ...(path ? { path } : {}) };
}
