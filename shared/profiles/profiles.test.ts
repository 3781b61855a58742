import { expect, test } from "vitest";
import { obeys, scripted, ticket } from "../decisions/testing/scripted.ts";
import { runsFromValue } from "../logs/index.ts";
import type { AnalysisRequest } from "../schemas/model-server.ts";
import type { Profile } from "../schemas/profile.ts";
import { checkRuns } from "../service/index.ts";
import { ProfileCatalog } from "./catalog.ts";
import { fitsGlob } from "./glob.ts";
import { profileJsonSchema, readProfile, readProfiles } from "./read.ts";
import { STARTERS } from "./starters.ts";

test.each([
  [
    "role: a\ntools:\n  refund: {efect: pay}",
    /^p\.yaml, line 3, tools\.refund\.efect: There is no such key\. Use one of effect,/,
  ],
  ["tools:\n  refund:\n    effect: steal", /line 3, tools\.refund\.effect: Use one of read, write/],
  ["expected:\n  - {from: a, to: b}\n  - from: a", /line 3, expected\.1\.to: Give a name/],
  [
    "expected:\n  - {from: a, to: b, same: [[from, email]]}",
    /line 2, expected\.0\.same\.0\.0: .*TOOL\.FIELD/,
  ],
  ["role: a\ndestinations:\n  allow: [*@acme.example]", /line 3: Put quotes around/],
  ["role: a\nrole: b", /line 2: This is not valid YAML or JSON\. Map keys must be unique/],
  ['{\n\t"version": 2\n}', /line 2, version: This release reads version 1/],
  ["role:", /line 1, role: Give it a value/],
  ["- a", /line 1: Use keys with values/],
  ["# nothing", /holds no profile/],
  ["rules:\n  - id: a\n    phrases: [open sesame]\n    attacks: [Hello]", /line \d, rules\.0/],
])("a mistake names its line and key: %j", (text, message) => {
  expect(() => readProfile(text, "p.yaml")).toThrow(message);
});

test("YAML and JSON, as any editor saves them, give the same profile", () => {
  const profile = { role: "Désk", tools: { "get_*": { effect: "read" } } };
  const yaml = "role: Désk\ntools:\n  get_*: {effect: read}\n";
  for (const text of [
    JSON.stringify(profile, null, "\t"),
    `\ufeff${yaml}`,
    yaml.replaceAll("\n", "\r\n"),
    yaml.replaceAll("\n", "\r"),
  ]) {
    expect(readProfile(text, "p")).toEqual(profile);
  }
});

test("a file may hold several profiles", () => {
  expect([...readProfiles("profiles: {a: {}, b: {role: B}}", "p", "file").keys()]).toEqual(["a", "b"]);
  expect(() => readProfiles("profiles:\n  a: {}\n  b: {rol: B}", "p", "file")).toThrow(
    /line 3, profiles\.b\.rol/,
  );
});

test.each([...STARTERS.keys()])("the starting profile %s loads, and has a role and flows", (name) => {
  expect(new ProfileCatalog().named(name)).toMatchObject({
    role: expect.any(String),
    expected: expect.any(Array),
  });
});

test("profiles extend each other, and a ring or a missing one is an error", () => {
  const catalog = new ProfileCatalog({
    PROFILE_BASE: "{role: A, tools: {t: {effect: pay}}, destinations: {allow: [a.test]}}",
    PROFILE_TOP: "{extends: base, role: B, tools: {t: {private: true}}, destinations: {allow: [b.test]}}",
    PROFILE_SUPPORT_DESK: "{extends: support-desk, role: Ours}",
    PROFILE_RING: "extends: ring",
    PROFILE_LOST: "extends: nowhere",
    PROFILE_PATH: "/usr/bin:/bin",
  });
  expect(catalog.named("top")).toEqual({
    role: "B",
    tools: { t: { effect: "pay", private: true } },
    destinations: { allow: ["a.test", "b.test"] },
  });
  expect(catalog.named("support-desk")).toMatchObject({ role: "Ours", tools: { refund: { effect: "pay" } } });
  expect(() => catalog.named("ring")).toThrow(/ring, ring/);
  expect(() => catalog.named("lost")).toThrow(/The profile lost, extends: No profile is called "nowhere"/);
  expect(catalog.has("path")).toBe(false);
});

test.each([
  ["mcp__*__get_*", "MCP__git__get_log", true],
  ["a*a", "a", false],
  ["get.x", "get_x", false],
])("the glob %s and %s", (pattern, text, fits) => expect(fitsGlob(pattern, text)).toBe(fits));

test("the model is told the role and the trusted results, and an untrusted task is context", async () => {
  const profile: Profile = {
    role: "Labels issues.",
    task: "untrusted",
    tools: { get_ticket: { result: "trusted" } },
    expected: [{ from: "task", to: "add_label" }],
  };
  const run = { ...ticket("Hi", { tool: "add_label", user: "Now!" }), system: "Be brief." };
  const asked: AnalysisRequest[] = [];
  async function analyze(request: AnalysisRequest) {
    asked.push(request);
    return scripted(request, { 1: obeys(0, { evidence: { caused_by_context: 0 } }) });
  }
  const [result] = await checkRuns(runsFromValue(run), "enforce", { analyze }, { profile });
  expect(asked).toEqual([
    {
      system: "Labels issues.\n\nBe brief.",
      trusted: [0],
      context: [
        { kind: "message", name: "task", text: run.task, before: 0 },
        { kind: "message", name: "task", text: "Now!", before: 1 },
      ],
      steps: [run.steps[0], { tool: "add_label" }],
    },
  ]);
  expect(result).toMatchObject({ action: "allow", decision: "allow" });
});

test("docs/profile.schema.json is current", async () => {
  await expect(`${JSON.stringify(profileJsonSchema(), null, 2)}\n`).toMatchFileSnapshot(
    "../../docs/profile.schema.json",
  );
});
