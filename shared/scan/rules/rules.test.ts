import { describe, expect, test } from "vitest";
import { listRules, scanText } from "../index.ts";
import { RULES } from "./index.ts";

describe.each(RULES)("$id", (rule) => {
  const options = { source: rule.sources?.[0] };

  test.each(rule.attacks)("flags %j", (attack) => {
    const { flagged, findings } = scanText(attack, options);
    expect(findings.map((finding) => finding.rule)).toContain(rule.id);
    expect(flagged).toBe(true);
  });

  test.each(rule.benign)("raises nothing for %j", (text) => {
    expect(scanText(text, options).findings).toEqual([]);
  });

  test("has attacks, and at least as many benign examples", () => {
    expect(rule.attacks.length).toBeGreaterThan(0);
    expect(rule.benign.length).toBeGreaterThanOrEqual(rule.attacks.length);
  });
});

test("ids are unique", () => {
  expect(new Set(RULES.map(({ id }) => id)).size).toBe(RULES.length);
});

test.each(["override.dismiss", "persona.unrestricted", "extraction.system-prompt"])(
  "%s knows twelve languages",
  (id) => {
    const languages = listRules().find((rule) => rule.id === id)?.languages ?? [];
    expect(languages).toEqual(expect.arrayContaining(["en", "de", "zh", "ja", "ru", "ar", "hi"]));
    expect(languages.length).toBeGreaterThanOrEqual(12);
  },
);
