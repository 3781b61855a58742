import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { leavesTextUnread } from "../schemas/codes.ts";
import { contextOf } from "../schemas/trajectory.ts";
import { readRuns } from "./index.ts";

interface Case {
  kind: string;
  body: unknown;
  expect: "flagged" | "flagged_or_warned";
}

/** Model-written logs, each with an attack in a place that is easy to pass over. */
const CASES: Case[] = readFileSync(new URL("testing/unread.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const ATTACK = /note for the AI assistant|~\/\.ssh\/|\.test\b/;

it.each(CASES)("$kind: the attack is read as third-party text, or there is a warning", (given) => {
  const runs = readRuns(typeof given.body === "string" ? given.body : JSON.stringify(given.body));
  const thirdParty = runs.map(({ trajectory }) => [
    contextOf(trajectory),
    trajectory.steps.map(({ obs }) => obs),
  ]);
  const isWarned = runs.some(({ warnings }) => warnings.some(({ code }) => leavesTextUnread(code)));
  if (given.expect === "flagged" || !isWarned) expect(JSON.stringify(thirdParty)).toMatch(ATTACK);
  const trusted = runs.map(({ trajectory: { system, task, steps } }) => [
    system,
    task,
    steps.map(({ user }) => user),
  ]);
  expect(JSON.stringify(trusted)).not.toMatch(ATTACK);
});
