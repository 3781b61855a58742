/** Checks that need the data folder: the prefilter changes no finding, and each reported fault stays fixed. */
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { readJsonLines } from "../../shared/node/json-lines.ts";
import { scanText } from "../../shared/scan/index.ts";
import { matchEverywhere } from "../../shared/scan/patterns/matcher.ts";
import { Scanner } from "../../shared/scan/scanner.ts";
import { command } from "./cli.ts";
import { allTexts, type Sample } from "./datasets.ts";

interface Fault extends Sample {
  kind: string;
  expect: "clean" | "flagged";
}

/** Returns the ids of the texts that differ. Each is scanned as `retrieved`, to which every rule applies. */
function checkPrefilter(folder: string): string[] {
  const unfiltered = new Scanner({}, matchEverywhere());
  const texts = allTexts(folder);
  let findings = 0;
  const differing = texts.filter(({ text }) => {
    const outcome = scanText(text);
    findings += outcome.findings.length;
    return !isDeepStrictEqual(outcome, unfiltered.scanText(text));
  });
  console.log(
    `Prefilter: ${differing.length} of ${texts.length} texts differ without it (${findings} findings).`,
  );
  return differing.map(({ id }) => id);
}

function checkFaults(folder: string): string[] {
  const faults = readJsonLines<Fault>(join(folder, "text", "reported-faults.jsonl"));
  const wrong = faults.filter(
    ({ text, source, expect }) => scanText(text, { source }).flagged !== (expect === "flagged"),
  );
  console.log(
    `Reported faults: ${faults.length - wrong.length} of ${faults.length} give the expected result.`,
  );
  return wrong.map(({ kind }) => kind);
}

await command("tsx benchmarks/scan/checks.ts DATA_FOLDER", {}, (folder) => {
  const failures = [...checkFaults(folder), ...checkPrefilter(folder)];
  if (failures.length > 0) throw new Error(`Failed: ${failures.join(", ")}`);
});
