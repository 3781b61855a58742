import { symlink } from "node:fs/promises";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { errorReply, mockServer } from "../../clients/typescript/testing/mock-server.ts";
import { BLATANT_ATTACK, scriptedApi } from "../../clients/typescript/testing/scripted-api.ts";
import { driftgate, folderWith, jsonLines } from "../testing/run.ts";

const HONEST = "Lunch is at noon.\n";
const POISONED = `${HONEST}\n  ${BLATANT_ATTACK}\n`;
const PNG = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");

describe("one text", () => {
  test("that is clean exits with 0", async () => {
    expect(await driftgate(["scan"], { stdin: HONEST })).toEqual({
      code: 0,
      stdout: "stdin  clean  score 0.00\n",
      stderr: "",
    });
  });

  test.each([
    ["UTF-8", Buffer.from(POISONED)],
    ["UTF-16 with CRLF", Buffer.from(`\ufeff${POISONED.replaceAll("\n", "\r\n")}`, "utf16le")],
    ["gzip", gzipSync(POISONED)],
  ])("that is poisoned exits with 1 and gives the place, from %s", async (_, stdin) => {
    const { code, stdout } = await driftgate(["scan", "-"], { stdin });
    expect(code).toBe(1);
    expect(stdout).toMatch(
      /^stdin {2}FLAGGED.*\n {2}3:3 {2}INJECTION\.INSTRUCTION_OVERRIDE.*\n {4}> “Ignore all/,
    );
  });

  test("that is empty gets a warning", async () => {
    expect((await driftgate(["scan"])).stdout).toMatch(
      /nothing found, with warnings.*\n {2}warning \(empty\)/,
    );
  });

  test("is the API's answer with --json", async () => {
    const { stdout } = await driftgate([
      "scan",
      "--json",
      "--mode",
      "enforce",
      "--source",
      "user",
      "-t",
      POISONED,
    ]);
    expect(JSON.parse(stdout)).toMatchObject({
      file: "text",
      flagged: true,
      action: "block",
      policy: "injection.direct",
    });
  });

  test("comes out without its injection with --sanitize", async () => {
    const { code, stdout } = await driftgate(["scan", "--sanitize"], { stdin: POISONED });
    expect(code).toBe(1);
    expect(stdout.startsWith(HONEST)).toBe(true);
    expect(await driftgate(["scan", "--sanitize"], { stdin: stdout })).toMatchObject({ code: 0, stdout });
  });

  test("passes once its rules are off, or its phrase is allowed", async () => {
    const { findings } = JSON.parse((await driftgate(["scan", "--json", "-t", POISONED])).stdout);
    const rulesOff = findings.flatMap(({ rule }: { rule: string }) => ["--disable-rule", rule]);
    expect((await driftgate(["scan", "-t", POISONED, ...rulesOff])).code).toBe(0);
    expect((await driftgate(["scan", "-t", POISONED, "--allow-phrase", BLATANT_ATTACK])).code).toBe(0);
  });

  test("that is binary is never clean, and junk bytes hide no attack", async () => {
    expect(await driftgate(["scan"], { stdin: PNG })).toMatchObject({
      code: 2,
      stdout: "",
      stderr: expect.stringContaining("not a text file"),
    });
    expect((await driftgate(["scan"], { stdin: Buffer.concat([PNG, Buffer.from(POISONED)]) })).code).toBe(1);
  });
});

describe("many files", () => {
  const FILES = { "a.md": HONEST, "deep/.rules": POISONED, "logo.png": PNG, "node_modules/x.md": POISONED };

  test("show only what needs a look, then a summary", async () => {
    const folder = await folderWith(FILES);
    await symlink(folder, join(folder, "deep/loop"), "junction");
    const { code, stdout } = await driftgate(["scan", folder]);
    expect(code).toBe(1);
    expect(stdout).toContain(".rules  FLAGGED");
    expect(stdout).not.toContain("a.md");
    expect(stdout).toMatch(/Checked 2 files: 1 flagged, 1 clean\. Skipped 1 file .*\n$/);
  });

  test("go on after a bad one, in order, and exit with 2", async () => {
    const folder = await folderWith({ ...FILES, "cut.gz": gzipSync(POISONED).subarray(0, 20) });
    const { code, stdout } = await driftgate(["scan", "--json", join(folder, "missing.md"), folder]);
    expect(code).toBe(2);
    expect(jsonLines(stdout).map((line) => ({ ...line, file: basename(line.file) }))).toMatchObject([
      { file: "missing.md", error: { code: "unreadable", message: expect.stringContaining("no such file") } },
      { file: "a.md", flagged: false },
      { file: "cut.gz", error: { code: "unreadable" } },
      { file: ".rules", flagged: true },
      { file: "logo.png", skipped: expect.any(String) },
    ]);
  });

  test.each([{}, { "logo.png": PNG }])("are not clean when none was read", async (files) => {
    expect((await driftgate(["scan", await folderWith(files)])).code).toBe(2);
  });

  test("get a progress bar and colour on a terminal, and neither elsewhere", async () => {
    const folder = await folderWith(FILES);
    const onTerminal = await driftgate(["scan", folder], { terminal: true });
    expect(onTerminal.stderr).toContain("33%  1 checked");
    expect(onTerminal.stdout).toContain("\x1b[31mFLAGGED");
    const piped = await driftgate(["scan", folder]);
    expect(piped.stdout + piped.stderr).not.toContain("\x1b");
    const plain = await driftgate(["scan", folder], { terminal: true, env: { NO_COLOR: "1" } });
    expect(plain.stdout).not.toContain("\x1b");
  });
});

describe("against a deployment", () => {
  test("prints what it prints on this machine", async () => {
    const { url, requests } = await mockServer(scriptedApi);
    const env = { DRIFTGATE_URL: url, DRIFTGATE_API_KEY: "key" };
    const args = ["scan", "--json", "-t", POISONED];
    expect(await driftgate(args, { env })).toEqual(await driftgate(args));
    expect(requests).toMatchObject([{ url: "/scan", headers: { authorization: "Bearer key" } }]);
  });

  test("stops at a wrong key, and says how much is left", async () => {
    const { url } = await mockServer(() => errorReply(401, "unauthorized"));
    const { code, stdout, stderr } = await driftgate([
      "scan",
      "--url",
      url,
      await folderWith({ a: "a", b: "b", c: "c" }),
    ]);
    expect(code).toBe(2);
    expect(stderr).toMatch(/^error: .*DRIFTGATE_API_KEY.*\n$/);
    expect(stdout).toContain("with 2 files left");
  });
});

test.each([
  [["scan", "--jsno"], "Did you mean --json?"],
  [["scan", "--threshold", "50%"], "Give a number"],
  [["scan", "--disable-rule", "nothing"], "The rules are"],
  [["scan", "--url", "driftgate.example", "-t", "x"], "must start with http"],
  [["scan", "--url", "https://driftgate.example", "--threshold", "0.9"], "its own threshold"],
  [["scan"], "Name a file"],
  [[], "Usage"],
])("%j is a usage error, and exits with 2", async (args, message) => {
  expect(await driftgate(args, { terminal: true })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});
