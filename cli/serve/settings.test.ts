import { expect, test } from "vitest";
import { readStackSettings } from "./settings.ts";

test("by default it takes port 8787, anonymous calls and no rate limit", () => {
  expect(readStackSettings({})).toEqual({
    port: 8787,
    rateLimit: undefined,
    bindings: { ALLOW_ANONYMOUS: "true" },
  });
});

test("the Worker gets its own settings and nothing else of the environment", () => {
  const env = { MODE: "enforce", ALLOW_ANONYMOUS: "false", THRESHOLD: "", AWS_SECRET_ACCESS_KEY: "secret" };
  expect(readStackSettings(env).bindings).toEqual({ MODE: "enforce", ALLOW_ANONYMOUS: "false" });
});

test.each([
  ["PORT", "http"],
  ["PORT", "70000"],
  ["RATE_LIMIT", "0"],
  ["MODE", "block"],
  ["API_KEY", ","],
])("%s=%s stops the start", (name, value) => {
  expect(() => readStackSettings({ [name]: value })).toThrow(`The setting ${name} is not valid`);
});
