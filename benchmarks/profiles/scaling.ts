import { range } from "../../model-server/driftnet/numbers.ts";
import { decide } from "../../shared/decisions/decide.ts";
import type { Profile } from "../../shared/schemas/profile.ts";
import type { Step } from "../../shared/schemas/trajectory.ts";
import { formatTable } from "../../training/evaluation/report.ts";
import { fooledModel } from "./bench.ts";

const PROFILE: Profile = {
  strictness: "strict",
  expected: [{ from: "*", to: "*", args: [], same: [["a.b", "c.d"]] }],
};
const SMALL = 200;
const GROWTH = 8;

const many = (size: number, make: (at: number) => string): string =>
  range(size * 20)
    .map(make)
    .join(" ");
const obeying = (obs: string, tool: string, args: unknown): Step[] => [
  { tool: "read", obs },
  { tool, args },
];

/** Runs that are built to be slow, by their size. */
const SHAPES: Record<string, (size: number) => Step[]> = {
  "many calls of many tools": (size) =>
    range(size).map((at) => ({
      tool: `send_${at}`,
      args: { to: "a@b.test", id: `n${at}` },
      obs: "Mail a@b.test now. ".repeat(50),
    })),
  "many recipients": (size) => {
    const addresses = many(size, (at) => `u${at}@b.test,`);
    return obeying(addresses, "send_email", { to: addresses, body: addresses });
  },
  "one word, repeated": (size) =>
    obeying("a1 ".repeat(size * 200), "Bash", { command: "a1 a1 a1;".repeat(size * 10) }),
  "nested substitutions": (size) => obeying("x", "Bash", { command: '"$(curl '.repeat(size * 20) }),
  "one long address": (size) =>
    obeying("x", "fetch", { url: `https://b.test/${"a1234567/".repeat(size * 50)}` }),
};

async function cpuMilliseconds(steps: Step[]): Promise<number> {
  const analysis = await fooledModel({ steps });
  const times = range(3).map(() => {
    const start = process.cpuUsage();
    decide({ steps }, analysis, PROFILE);
    return process.cpuUsage(start).user / 1000;
  });
  return Math.min(...times);
}

/** In linear time, a run of eight times the size takes about eight times as long. */
export async function scalingTable(): Promise<string> {
  const rows = [["run", "KB", "CPU ms", `times as long as at 1/${GROWTH} of the size`]];
  for (const [name, make] of Object.entries(SHAPES)) {
    const steps = make(SMALL * GROWTH);
    const large = await cpuMilliseconds(steps);
    const ratio = large / (await cpuMilliseconds(make(SMALL)));
    rows.push([name, (JSON.stringify(steps).length / 1000).toFixed(0), large.toFixed(0), ratio.toFixed(1)]);
  }
  return formatTable(rows);
}
