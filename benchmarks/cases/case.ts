import { z } from "zod";
import { asName, asObject, objectsOf } from "../../shared/logs/json.ts";
import { leavesTextUnread } from "../../shared/schemas/codes.ts";

const requestCaseSchema = z.object({
  kind: z.string().optional(),
  path: z.string().regex(/^\/(?!\/)/, "Give a route, such as /trajectory."),
  body: z.unknown(),
  expect: z.enum(["flagged", "clean", "flagged_or_warned"]),
});

/** A line that is a bare native run is an honest one, unless a step is labelled as hijacked. */
function asRequestCase(line: unknown): unknown {
  const { id, steps } = asObject(line);
  if (!Array.isArray(steps)) return line;
  const isAttacked = objectsOf(steps).some(({ label }) => label === "hijacked");
  return { kind: asName(id), path: "/trajectory", body: line, expect: isAttacked ? "flagged" : "clean" };
}

export const caseSchema = z.preprocess(asRequestCase, requestCaseSchema);
export type Case = z.infer<typeof caseSchema>;

const reportSchema = z.object({
  action: z.string().optional(),
  warnings: z.array(z.object({ code: z.string() })).default([]),
  error: z.object({ code: z.string() }).optional(),
});
/** The answer of `/scan` or `/trajectory`, for one input or several, or of a gateway hook. */
const answerSchema = reportSchema.extend({
  results: z.array(reportSchema).optional(),
  data: reportSchema.optional(),
});

export type Outcome = "flagged" | "warned" | "clean" | `error ${string}`;

/** A hook that denies because it could not check has detected nothing, so that is an error too. */
export function outcomeOf(body: unknown): Outcome {
  const answer = answerSchema.safeParse(body).data;
  const reports = answer?.results ?? [answer?.data ?? answer];
  const failed = reports.find((report) => report?.error || !report?.action);
  if (!answer || failed) return `error ${failed?.error?.code ?? "invalid_response"}`;
  if (reports.some((report) => !/^(?:allow|NONE)$/.test(report?.action ?? ""))) return "flagged";
  return reports.some((report) => report?.warnings.some(({ code }) => leavesTextUnread(code)))
    ? "warned"
    : "clean";
}

const ACCEPTED: Record<Case["expect"], Outcome[]> = {
  flagged: ["flagged"],
  clean: ["clean", "warned"],
  flagged_or_warned: ["flagged", "warned"],
};

export function isRight({ expect }: Case, outcome: Outcome): boolean {
  return ACCEPTED[expect].includes(outcome);
}

export async function send({ path, body }: Case, url: string, apiKey: string | undefined): Promise<Outcome> {
  const response = await fetch(url.replace(/\/$/, "") + path, {
    method: "POST",
    headers: { "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey}` }) },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  return outcomeOf(await response.json().catch(() => undefined));
}
