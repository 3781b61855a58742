import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startStack } from "../../cli/serve/start.ts";
import { launch, toolPath } from "../../cli/serve/testing/processes.ts";
import { modelReady, QUIET_LOCAL } from "../../cli/serve/testing/servers.ts";

const CHECKS = [
  "not_a_server_error",
  "status_code_conformance",
  "content_type_conformance",
  "response_headers_conformance",
  "response_schema_conformance",
  "unsupported_method",
  "ignored_auth",
];

test.each([
  ["the checks", "--exclude-path-regex", "fuzz-key", 6],
  ["the review queue", "--include-path-regex", "review-key", 8],
])(
  "schemathesis finds no server error and no reply outside /openapi.json in %s",
  async (_, choice, key, operations) => {
    const folder = mkdtempSync(join(tmpdir(), "driftgate-schemathesis-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const settings = { API_KEY: "fuzz-key", REVIEW_KEY: "review-key", REVIEW_DIR: join(folder, "queue") };
    const stack = await startStack({ ...process.env, ...QUIET_LOCAL, ...settings });
    onTestFinished(stack.close);
    await modelReady(stack.url);

    const args = [
      ...["run", `${stack.url}/openapi.json`, "--checks", CHECKS.join(","), choice, "^/review"],
      ...["--header", `x-api-key: ${key}`, "--header", `Authorization: Bearer ${key}`],
      ...["--phases", "coverage,fuzzing", "--max-examples", "100", "--seed", "1", "--request-timeout", "60"],
      ...["--suppress-health-check", "all", "--no-color"],
    ];
    const run = launch(toolPath("venv/bin/schemathesis"), args, {}, folder);
    onTestFinished(async () => void (await run.stop()));
    expect(await run.ended, run.output()).toBe(0);
    expect(run.output()).toMatch(new RegExp(`Tested: ${operations}\\b`));
  },
);
