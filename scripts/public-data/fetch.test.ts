import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { readJsonLines } from "../../shared/node/json-lines.ts";
import { checksumsOf } from "./checksums.ts";
import { fetchDataset } from "./fetch.ts";

const root = mkdtempSync(join(tmpdir(), "driftgate-sources-"));
afterAll(() => rmSync(root, { recursive: true }));

const repository = join(root, "host/someone/notes");
const git = (...args) =>
  execFileSync(
    "git",
    ["-C", repository, "-c", "user.name=test", "-c", "user.email=test@example.com", ...args],
    {
      stdio: "pipe",
    },
  );

function commit(files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(repository, path)), { recursive: true });
    writeFileSync(join(repository, path), text);
  }
  git("init");
  git("add", ".");
  git("commit", "--no-gpg-sign", "-m", "Change");
  return git("rev-parse", "HEAD").toString().trim();
}

const pinned = commit({ "notes/a": "one", "notes/b": "two", "notes/c": "three", "other/d": "four" });
commit({ "notes/a": "rewritten" });

const places = {
  host: pathToFileURL(join(root, "host")).href,
  cache: join(root, "cache"),
  out: join(root, "out"),
};
const notes = (file, pin = {}) => ({
  file,
  pins: [{ repository: "someone/notes", commit: pinned, paths: ["/notes/"], ...pin }],
  convert: ([{ files, text }]) => files.map((id) => ({ id, text: text(id) })),
});
const recorded = [
  { text: "three", id: "notes/c" },
  { text: "one", id: "notes/a" },
];

test("writes the recorded rows in their order, as they stood at the pinned commit", async () => {
  const selection = await fetchDataset(notes("text/notes.jsonl.gz"), checksumsOf(recorded), places);
  expect(selection).toMatchObject({ changed: 0, missing: 0 });
  expect(readJsonLines(join(places.out, "text/notes.jsonl.gz"))).toEqual(recorded);
});

test("counts the rows that changed, and those outside the pin's paths as missing", async () => {
  const others = [
    { id: "notes/b", text: "2" },
    { id: "other/d", text: "four" },
  ];
  expect(await fetchDataset(notes("others.jsonl"), checksumsOf(others), places)).toEqual({
    rows: [{ id: "notes/b", text: "two" }],
    changed: 1,
    missing: 1,
  });
});

test("needs no host for what it has fetched", async () => {
  await fetchDataset(notes("first.jsonl"), checksumsOf(recorded), places);
  const offline = { ...places, host: `${places.host}-gone` };
  expect((await fetchDataset(notes("again.jsonl"), checksumsOf(recorded), offline)).rows).toEqual(recorded);
});

test.each([
  [{ commit: "1".repeat(40) }, /could not fetch someone\/notes at 1111/],
  [{ paths: ["/absent/"] }, /has none of \/absent\//],
  [{ paths: ["/other/"] }, /none of the recorded rows/],
])("names the cause and writes nothing for the pin %j", async (pin, message) => {
  await expect(fetchDataset(notes("bad.jsonl", pin), checksumsOf(recorded), places)).rejects.toThrow(message);
  expect(existsSync(join(places.out, "bad.jsonl"))).toBe(false);
});
