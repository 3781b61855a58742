import { errorReply, type Received, type Reply } from "./mock-server.ts";
import { scriptedApi } from "./scripted-api.ts";

/** How the server of one of guard-cases.json differs from today's. */
export interface ServerQuirks {
  fail?: { status: number; code: string; only?: "trajectory" | "deep" };
  /** A field that it leaves out of its answers. */
  omit?: string;
  /** All that it says of a proposed call. */
  verdict?: object;
}

/** The scripted API, with the quirks that the header `x-quirks` holds as JSON. */
export async function caseApi(request: Received): Promise<Reply> {
  const { fail, omit = "", verdict }: ServerQuirks = JSON.parse(String(request.headers["x-quirks"] ?? "{}"));
  const isRun = request.url.startsWith("/trajectory");
  const isAffected = { trajectory: isRun, deep: request.body.includes('"deep":true'), all: true };
  if (fail && isAffected[fail.only ?? "all"]) return errorReply(fail.status, fail.code);
  if (verdict && isRun) {
    const finished = JSON.parse(request.body).steps.slice(1);
    const steps = [...finished.map(() => ({ label: "benign" })), verdict];
    return { body: { compromised: true, score: 1, action: "would_block", steps, warnings: [] } };
  }
  const reply = (await scriptedApi(request)) as { body: object };
  return { ...reply, body: { ...reply.body, [omit]: undefined } };
}
