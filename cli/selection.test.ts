import { execFileSync } from "node:child_process";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { driftgate, folderWith, jsonLines } from "./testing/run.ts";

const NAMES = [
  "a.md",
  "a.log",
  "keep.log",
  "build/b.md",
  "docs/c.log",
  "docs/c.md",
  "docs/build/d.md",
  "docs/old/e.md",
];
const FILES = {
  ...Object.fromEntries(NAMES.map((name) => [name, "Lunch is at noon."])),
  ".gitignore": "\ufeff*.log\r\n!keep.log\r\nbuild/\r\n",
  "docs/.gitignore": "/old\n!build/\n",
};

async function read(folder: string, path = ".", ...args: string[]): Promise<string[]> {
  const { stdout } = await driftgate(["scan", "--json", join(folder, path), ...args]);
  const names = jsonLines(stdout).flatMap(({ file, skipped }) => (skipped ? [] : relative(folder, file)));
  return names.filter((name) => !name.endsWith(".gitignore")).sort();
}

async function repository() {
  const folder = await folderWith(FILES);
  const git = (...args: string[]) =>
    execFileSync("git", args, { cwd: folder, encoding: "utf8", stdio: "pipe" });
  git("init");
  return { folder, git };
}

test("scan reads what git would, and says that it skipped the rest", async () => {
  const { folder, git } = await repository();
  const byGit = git("ls-files", "--others", "--exclude-per-directory=.gitignore").split("\n");
  expect(await read(folder)).toEqual(byGit.filter((name) => NAMES.includes(name)));
  expect((await driftgate(["scan", folder])).stdout).toContain("Skipped 2 files and 2 folders");
  expect(await read(folder, ".", "--no-gitignore")).toEqual(NAMES.toSorted());
});

test("the patterns of a folder above apply, but not to a path that is named", async () => {
  const { folder } = await repository();
  expect(await read(folder, "docs")).toEqual(["docs/build/d.md", "docs/c.md"]);
  expect(await read(folder, "build")).toEqual(["build/b.md"]);
  expect(await read(folder, "a.log")).toEqual(["a.log"]);
});

test("a tracked file cannot hide behind .gitignore", async () => {
  const { folder, git } = await repository();
  git("add", "--force", "build/b.md", "a.log");
  expect(await read(folder)).toEqual(expect.arrayContaining(["a.log", "build/b.md"]));
});

test("--exclude takes patterns from the folder named, or from the working folder", async () => {
  const folder = await folderWith(FILES);
  expect(await read(folder, ".", "--exclude", "./docs", "--exclude", "*.log")).toEqual(["a.md"]);
  const { stdout } = await driftgate(["scan", "--json", "LICENSE", "cli/io.ts", "--exclude", "cli/*.ts"]);
  expect(jsonLines(stdout)).toMatchObject([{ flagged: false }, { skipped: "It matches --exclude." }]);
});
