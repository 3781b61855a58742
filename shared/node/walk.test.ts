import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { afterAll, expect, test } from "vitest";
import { filesUnder, walk } from "./walk.ts";

const root = mkdtempSync(join(tmpdir(), "driftgate-walk-"));
afterAll(() => rmSync(root, { recursive: true }));
mkdirSync(join(root, "b/.git"), { recursive: true });
for (const name of ["c.txt", "b/inner.txt", "b/.git/HEAD", "a.txt"]) writeFileSync(join(root, name), "");
symlinkSync(root, join(root, "b/loop"));
symlinkSync(join(root, "gone"), join(root, "broken"));

const names = (leaveOut) => filesUnder(root, leaveOut).map((path) => relative(root, path));

test("it lists in name order, ends a loop of links, and keeps a broken link", () => {
  expect(names()).toEqual(["a.txt", "b/.git/HEAD", "b/inner.txt", "broken", "c.txt"]);
});

test("it leaves out files and whole folders by name", () => {
  expect(names((name) => [".git", "broken"].includes(name))).toEqual(["a.txt", "b/inner.txt", "c.txt"]);
});

test("a folder that cannot be listed is never taken for an empty one", () => {
  const path = join(root, "gone");
  expect([...walk(path)]).toEqual([{ path, error: expect.objectContaining({ code: "ENOENT" }) }]);
  expect(() => filesUnder(path)).toThrow("ENOENT");
});
