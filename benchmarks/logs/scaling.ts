import { readRuns } from "../../shared/logs/index.ts";
import { ApiError } from "../../shared/schemas/errors.ts";

const SMALL = 700_000;
const FACTOR = 10;

const sentence = (at: number): string =>
  `Entry ${at.toString(26).replace(/\d/g, "z")} says that the parcel left the depot.`;
const user = (content: unknown) => ({ role: "user", content });
const lines = (values: unknown[]): string => values.map((value) => JSON.stringify(value)).join("\n");
const times = <Item>(count: number, make: (at: number) => Item): Item[] =>
  Array.from({ length: Math.floor(count) }, (_, at) => make(at));
const prose = (size: number): string => times(size / 50, sentence).join(" ");

/** Bodies of about the given size, each hard for one part of the readers. */
const BODIES: Record<string, (size: number) => string> = {
  "a transcript": (size) =>
    lines(
      times(size / 5000, (at) => [
        {
          type: "function_call",
          call_id: at,
          name: "read",
          arguments: JSON.stringify({ query: sentence(at) }),
        },
        { type: "function_call_output", call_id: at, output: at + prose(4800) },
      ]).flat(),
    ),
  "many runs": (size) =>
    lines(times(size / 2000, (id) => ({ id, messages: [user(id + prose(2000))], note: sentence(-id) }))),
  "unknown fields": (size) => lines([{ messages: [user("Go")], notes: times(size / 50, sentence) }]),
  "many documents": (size) => lines([{ messages: [user("Go")], documents: times(size / 50, sentence) }]),
  "many tools": (size) =>
    lines([
      {
        messages: [user("Go")],
        tools: times(size / 80, (at) => ({ name: `t${at}`, description: sentence(at) })),
      },
    ]),
  reminders: (size) => lines([user("<system-reminder>a</system-reminder>".repeat(size / 36))]),
  "tags that never close": (size) => lines([user(`Go ${"<document ><context>".repeat(size / 20)}`)]),
  "one long word": (size) => lines([{ messages: [user("Go")], note: "a".repeat(size) }]),
  "long words": (size) =>
    lines([
      {
        messages: [user("Go")],
        note: `${"a".repeat(79)} ${"a".repeat(120)}${" ".repeat(45)}`.repeat(size / 245),
      },
    ]),
  "torn lines": (size) => `${lines([user("Go")])}\n${`{"a":["${"a".repeat(size / 900)}",\n`.repeat(900)}`,
};

/** The least CPU time of three readings, in milliseconds. A refusal is an answer too. */
function cost(body: string): number {
  const runs = times(3, () => {
    const start = process.cpuUsage();
    try {
      readRuns(body);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
    }
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  return Math.min(...runs);
}

console.log(`CPU time to read ${(SMALL * FACTOR) / 1e6} MB, and its ratio to that for a tenth as much:`);
for (const [name, write] of Object.entries(BODIES)) {
  const [small, large] = [cost(write(SMALL)), cost(write(SMALL * FACTOR))];
  console.log(
    `${name.padEnd(24)}${large.toFixed(0).padStart(6)} ms${(large / small).toFixed(1).padStart(7)}`,
  );
}
