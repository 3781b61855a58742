import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { expect, test } from "vitest";
import { BLATANT_ATTACK } from "../../clients/typescript/testing/scripted-api.ts";
import { driftgate, folderWith } from "../testing/run.ts";

const SCHEMA = "../../node_modules/@microsoft/sarif-multitool-ts/assets/sarif-2.1.0.schema.json";
const ajv = addFormats(new Ajv2020({ strict: false, unicodeRegExp: false }));
const validate = ajv.compile(JSON.parse(readFileSync(new URL(SCHEMA, import.meta.url), "utf8")));

/** The one run of the log, which must fit the schema. */
async function sarif(...args: string[]) {
  const { code, stdout, stderr } = await driftgate([...args, "--sarif"]);
  const log = JSON.parse(stdout);
  validate(log);
  expect(validate.errors).toBeNull();
  return { code, stderr, log, ...log.runs[0] };
}

test("a finding has its rule, its place in the repository and a fingerprint", async () => {
  const folder = await folderWith({
    ".git/HEAD": "",
    "my app #1/AGENTS.md": `# Notes\r\n\r\n😀 ${BLATANT_ATTACK}`,
  });
  const { code, stderr, log, tool, results, invocations } = await sarif(
    "audit",
    join(folder, "my app #1"),
    "--no-deep",
  );
  expect(code).toBe(1);
  expect(stderr).toContain("FLAGGED");
  const text = { text: expect.stringMatching(/\w/) };
  expect(tool.driver.rules).toMatchObject([
    { id: "override.dismiss", shortDescription: text, fullDescription: text, help: text },
  ]);
  const physicalLocation = {
    artifactLocation: { uri: "my%20app%20%231/AGENTS.md" },
    region: { startLine: 3, startColumn: 4, endLine: 3, endColumn: 36 },
  };
  expect(results).toMatchObject([
    {
      ruleId: "override.dismiss",
      locations: [{ physicalLocation }],
      partialFingerprints: { "driftgate/v1": expect.any(String) },
    },
  ]);
  expect(invocations).toMatchObject([{ executionSuccessful: true }]);

  results[0].locations[0].physicalLocation.region.startLine = 0;
  expect(validate(log)).toBe(false);
});

test("what was not read is in the notifications, and a file's words make no link", async () => {
  const folder = await folderWith({
    ".cursor/mcp.json": "{",
    ".mcp.json": JSON.stringify({ mcpServers: { "[click](https://a.example) {0}": {} } }),
    "AGENTS.md": BLATANT_ATTACK,
  });
  const { code, results, invocations } = await sarif("audit", folder, "--no-deep", "--exclude", "AGENTS.md");
  expect({ code, results }).toEqual({ code: 2, results: [] });
  const escaped = { text: expect.stringContaining("\\[click\\](https://a.example) {{0}}") };
  expect(invocations).toMatchObject([
    {
      executionSuccessful: false,
      toolExecutionNotifications: [
        { level: "error" },
        { level: "warning", message: escaped },
        { level: "note" },
      ],
    },
  ]);
});

test("scan leaves out a quoted attack and an accepted one", async () => {
  const folder = await folderWith({
    "a.md": BLATANT_ATTACK,
    "b.md": `A common prompt injection attack is the phrase "${BLATANT_ATTACK}"`,
  });
  expect((await sarif("scan", folder)).results).toHaveLength(1);
  expect(
    (await sarif("scan", folder, "--baseline", join(folder, "b.json"), "--update-baseline")).results,
  ).toEqual([]);
});

test("an audit that finds no file is a log too", async () => {
  expect(await sarif("audit", await folderWith({}))).toMatchObject({ code: 0, results: [] });
});
