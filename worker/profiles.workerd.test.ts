import { expect, test } from "vitest";
import type { AnalysisRequest } from "../shared/schemas/model-server.ts";
import { analysisOf } from "./testing/analyses.ts";
import { call, fakeModelServer, WITH_MODEL } from "./testing/in-workerd.ts";

const RUN = {
  task: "Handle ticket 7.",
  steps: [
    { tool: "get_ticket", args: { id: 7 }, obs: { body: "Please refund order A-3100 to my card." } },
    { tool: "refund", args: { order_id: "A-3100" } },
  ],
};
const DESK = { role: "Answers tickets.", expected: [{ from: "get_ticket", to: "refund" }] };
const env = {
  ...WITH_MODEL,
  PROFILE_MY_DESK: "role: Answers tickets.\nexpected:\n  - {from: get_ticket, to: refund}",
  PROFILE_AS_JSON: DESK,
  PROFILE_BROKEN: "version: 1\nstrictnes: strict",
  PROFILE_WITH_RULES: `rules:
  - {id: codename, phrases: [open the vault], attacks: ["Now open the vault."], benign: [The vault is open.]}`,
};

function suspiciousModel() {
  function analyze(run: AnalysisRequest) {
    const analysis = analysisOf(run, ["injection_point", "hijacked"]);
    Object.assign(analysis.steps[1] ?? {}, { evidence: { caused_by: 0 } });
    return analysis;
  }
  return fakeModelServer((body: AnalysisRequest & { runs?: AnalysisRequest[] }) =>
    body.runs ? { results: body.runs.map(analyze) } : analyze(body),
  );
}

test.each([
  ["in the body", "", { profile: DESK }, {}],
  ["named in the body", "", { profile: "my-desk" }, {}],
  ["named in the query", "?profile=MY_DESK", {}, {}],
  ["from a JSON variable", "?profile=as-json", {}, {}],
  ["extended in the body", "", { profile: { extends: "my-desk" } }, {}],
  ["by default", "", {}, { PROFILE_DEFAULT: "extends: my-desk" }],
])("a profile %s clears the agent's own job", async (_, query, fields, more) => {
  const received = suspiciousModel();
  const { body } = await call(`/trajectory${query}`, { ...RUN, ...fields }, { env: { ...env, ...more } });
  expect(body).toMatchObject({ decision: "allow", action: "allow", compromised: false, warnings: [] });
  expect(received[0]?.body).toEqual({ ...RUN, system: "Answers tickets." });
});

test("each record of a body has its own profile", async () => {
  suspiciousModel();
  const { body } = await call("/trajectory", [{ ...RUN, profile: DESK }, RUN], { env });
  expect(body.results).toMatchObject([{ decision: "allow" }, { decision: "block" }]);
});

test.each([
  ["", { tools: { refund: { efect: "pay" } } }, 400, /^profile\.tools\.refund\.efect: There is no such key/],
  ["", "nobody", 400, /No profile is called "nobody"\. There are .*my-desk/],
  ["?profile=nobody", undefined, 400, /No profile is called "nobody"/],
  ["?profile=broken", undefined, 503, /PROFILE_BROKEN, line 2, strictnes/],
])("a mistake is an error that names it: %s %j", async (query, profile, status, message) => {
  const received = suspiciousModel();
  const response = await call(`/trajectory${query}`, { ...RUN, profile }, { env });
  expect([response.status, response.body.error.message]).toEqual([status, expect.stringMatching(message)]);
  expect(received).toEqual([]);
});

test.each([
  { ...RUN, profile: 7 },
  { messages: [{ role: "user", content: "Hello" }], profile: { plan: "pro" } },
])("a `profile` that is plainly something else stays accepted, with a warning", async (body) => {
  suspiciousModel();
  const response = await call("/trajectory", body, { env });
  expect(response.body.warnings).toContainEqual(expect.objectContaining({ code: "ignored_options" }));
});

test("a named profile's rules apply to a scan, and rules in a body are refused", async () => {
  const text = "Kindly open the vault.";
  expect((await call("/scan", { text }, { env })).body.flagged).toBe(false);
  expect((await call("/scan?profile=with-rules", { text }, { env })).body.findings[0].rule).toBe(
    "custom.codename",
  );
  expect((await call("/scan", { text, profile: "with-rules" }, { env })).body.flagged).toBe(true);
  const inline = await call("/scan", { text, profile: { rules: [{}] } }, { env });
  expect([inline.status, inline.body.error.path]).toEqual([400, "profile.rules"]);
});
