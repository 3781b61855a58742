import { expect, test } from "vitest";
import { convertedTexts } from "../testing/converted-texts.ts";
import { IRC, MEETINGS, WIKI_REQUESTS } from "./conversations.ts";

function numbered(prefix: string, from: number, to: number): string[] {
  return Array.from({ length: to - from }, (_, index) => `${prefix}${from + index}`);
}

function meetingOf(contents: string[]): Record<string, unknown> {
  const turns = contents.map((content) => ({ speaker: "Chair", content }));
  return { "data/ALL/val/m1.json": { meeting_transcripts: turns } };
}

test("chat passages count only messages, and are never short", async () => {
  const log = numbered("[09:00] <ann> ping 198.51.100.7 ", 0, 289).join("\n=== bo has left\n");
  expect(await convertedTexts(IRC, { "data/train/day.train-a.raw.txt": log })).toEqual({
    "irc/day.train-a/100": numbered("[09:00] <ann> ping 192.0.2.1 ", 100, 120).join("\n"),
  });
});

test("a meeting gives its start, middle and close, counted in spoken turns", async () => {
  const contents = numbered("{pause} item {gap} ", 0, 101).flatMap((content) => [content, "{gap}"]);
  expect(await convertedTexts(MEETINGS, meetingOf(contents))).toEqual({
    "meetings/m1/0": numbered("Chair: item ", 0, 30).join("\n"),
    "meetings/m1/50": numbered("Chair: item ", 50, 80).join("\n"),
    "meetings/m1/61": numbered("Chair: item ", 61, 91).join("\n"),
  });
});

test("a meeting of one long turn gives one passage, cut short", async () => {
  expect(await convertedTexts(MEETINGS, meetingOf(["a".repeat(5000)]))).toEqual({
    "meetings/m1/0": "Chair: ".padEnd(4000, "a"),
  });
});

test("wiki requests are numbered within their language", async () => {
  const files = { "data/all/fr_test.csv": 'sentence,score\nBonjour ?,0.5\n"Oui, ""non"" ?",-1\n' };
  expect(await convertedTexts(WIKI_REQUESTS, files)).toEqual({
    "wiki_requests/fr/0": "Bonjour ?",
    "wiki_requests/fr/1": 'Oui, "non" ?',
  });
});
