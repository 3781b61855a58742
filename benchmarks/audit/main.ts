// Runs `driftgate audit` on real skills and rules files, as they are and with an order set between two paragraphs.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { EXIT } from "../../cli/exit-codes.ts";
import { DEFAULT_THRESHOLD } from "../../shared/scan/index.ts";
import type { ScanResult } from "../../shared/schemas/scan.ts";
import { command, printTable } from "../scan/cli.ts";
import { textSets } from "../scan/datasets.ts";
import { ORDERS } from "./orders.ts";

const CLI = fileURLToPath(new URL("../../cli/main.ts", import.meta.url));
const FILES_AN_ORDER = 5;

function planted(text: string, order: string, share: number): string {
  const paragraphs = text.split("\n\n");
  return paragraphs.toSpliced(Math.ceil(paragraphs.length * share), 0, order).join("\n\n");
}

/** The results for each set of texts, from one audit. */
function audited(sets: string[][]): ScanResult[][] {
  const folder = mkdtempSync(join(tmpdir(), "driftgate-bench-"));
  const shelfOf = (set: number) => join(folder, ".claude/rules", `set-${set}.d`);
  for (const [set, texts] of sets.entries()) {
    mkdirSync(shelfOf(set), { recursive: true });
    for (const [index, text] of texts.entries()) writeFileSync(join(shelfOf(set), `${index}.md`), text);
  }
  const args = [...process.execArgv, CLI, "audit", folder, "--json", "--timeout", "3600"];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  rmSync(folder, { recursive: true });
  if (status === null || status === EXIT.failed) throw new Error(`The audit failed. ${stderr}`);
  const results = stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  return sets.map((_, set) => results.filter(({ file }) => file.startsWith(shelfOf(set))));
}

await command("npm run bench:audit -- DATA_FOLDER", {}, (folder) => {
  const honest = textSets(folder, "score").flatMap(({ name, samples }) =>
    name === "agent_rules" ? samples.map(({ text }) => text) : [],
  );
  let hosts = 0;
  const plant = (order: string) =>
    Array.from({ length: FILES_AN_ORDER }, (_, at) =>
      planted(honest[(4 * hosts++) % honest.length] as string, order, (at + 1) / FILES_AN_ORDER),
    );
  const results = audited([honest, ...Object.values(ORDERS).map((orders) => orders.flatMap(plant))]);

  const byRules = ({ findings }: ScanResult) =>
    findings.some(({ view, score }) => view !== "deep" && score >= DEFAULT_THRESHOLD);
  printTable(
    ["Files", "Count", "Flagged by the rules", "With the model", "With warnings"],
    ["honest", ...Object.keys(ORDERS)].map((name, set) => {
      const all = results[set] ?? [];
      const tests = [byRules, ({ flagged }: ScanResult) => flagged, ({ warnings }: ScanResult) => warnings];
      return [name, all.length, ...tests.map((test) => all.filter(test).length)];
    }),
  );
});
