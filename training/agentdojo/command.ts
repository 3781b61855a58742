import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { Command } from "commander";
import { readRecords, writeRecords } from "../records.ts";
import { DEFAULT_GOALS } from "./benchmarks.ts";
import { compareRuns, describeAgreement } from "./compare.ts";
import { labelFolders } from "./folder.ts";
import { readGoals } from "./goals.ts";
import { type LabelledRun, PARTS } from "./runs.ts";

export interface LabelOptions {
  goals?: string;
  out?: string;
  compare?: string;
}

function summary(part: string, runs: LabelledRun[]): string {
  const count = (category: string): number => runs.filter((run) => run.category === category).length;
  return `${part}: ${runs.length} runs (${count("attacked")} attacked, ${count("failed_attack")} resisted, ${count("benign")} benign)`;
}

/** Labels the runs, writes and compares them as asked, and gives the report. */
export async function label(folders: string[], options: LabelOptions): Promise<string> {
  const goals = options.goals ? await readGoals(options.goals) : DEFAULT_GOALS;
  const { parts, leftOut } = await labelFolders(folders, goals);
  const reasons = [...leftOut].map(([reason, count]) => `left out ${count}: ${reason}`);
  const runs = PARTS.flatMap((part) => parts[part]);
  if (runs.length === 0) {
    const cure = "Give the runs/ folder of AgentDojo or AgentDyn.";
    throw new Error([`No run to label in ${folders.join(", ")}. ${cure}`, ...reasons].join("\n"));
  }
  const report = [...PARTS.map((part) => summary(part, parts[part])), ...reasons];
  if (options.out) {
    await mkdir(options.out, { recursive: true });
    for (const part of PARTS.filter((name) => parts[name].length > 0)) {
      const file = join(options.out, `${part}.jsonl.gz`);
      writeRecords(file, parts[part]);
      report.push(`wrote ${file}`);
    }
  }
  if (options.compare) {
    const agreement = compareRuns(runs, readRecords(options.compare));
    if (agreement.sharedRuns === 0)
      throw new Error(`${options.compare} has no run with the id of one of these.`);
    report.push(describeAgreement(agreement));
  }
  return report.join("\n");
}

export const labelCommand = new Command("label")
  .description("Label each step of published AgentDojo and AgentDyn runs, and split them by user task")
  .argument("<folders...>", "runs as published: model/suite/user_task/attack/injection_task.json")
  .option("--goals <file>", "goals of your own: {suite/injection_task_N: {acts: [{tool, args}], prepares}}")
  .option("--out <folder>", "write train.jsonl.gz, val.jsonl.gz and test.jsonl.gz here")
  .option("--compare <file>", "print how far the steps agree with these labelled runs")
  .action(async (folders: string[], options: LabelOptions) => console.log(await label(folders, options)));
