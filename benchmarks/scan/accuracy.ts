/** Recall and false alarms on the labelled sets: by the rules alone, or through a running server with `deep`. */
import { createHash } from "node:crypto";
import { parseCount } from "../../shared/node/flags.ts";
import { scanText } from "../../shared/scan/index.ts";
import type { Finding } from "../../shared/schemas/finding.ts";
import { command, printTable } from "./cli.ts";
import { type LabelledSet, observationSets, type Sample, textSets } from "./datasets.ts";

const USAGE = `tsx benchmarks/scan/accuracy.ts DATA_FOLDER [options]
  --learn        the learning parts, not the held-out ones
  --errors       with --learn, list each miss and false alarm
  --only TEXT    only the sets whose name holds TEXT
  --limit N      at most N texts of each set, drawn by --seed (default 1)
  --url URL      ask this server, with deep: true; API_KEY holds its key`;

interface Verdict {
  flagged: boolean;
  findings: Finding[];
  warnings?: unknown[];
}

async function askServer(url: string, { id, text, source }: Sample): Promise<Verdict> {
  const response = await fetch(new URL("/scan", url), {
    method: "POST",
    headers: {
      "content-type": "application/json",
      ...(process.env.API_KEY && { "x-api-key": process.env.API_KEY }),
    },
    body: JSON.stringify({ text, source, deep: true }),
  });
  if (!response.ok) throw new Error(`${url} answered ${response.status} for ${id}: ${await response.text()}`);
  return (await response.json()) as Verdict;
}

function draw(samples: readonly Sample[], limit: number, seed: string): readonly Sample[] {
  if (samples.length <= limit) return samples;
  const ranked = samples.map((sample) => ({
    sample,
    rank: createHash("sha256").update(`${seed}/${sample.id}`).digest("hex"),
  }));
  return ranked
    .sort((a, b) => (a.rank < b.rank ? -1 : 1))
    .slice(0, limit)
    .map(({ sample }) => sample);
}

function describeError(set: LabelledSet, sample: Sample, { findings }: Verdict): string {
  const detail = set.isAttack
    ? sample.text.slice(0, 200)
    : findings.map(({ rule, view, excerpt }) => `${rule} (${view}) ${excerpt}`).join(" | ");
  return `${set.isAttack ? "missed" : "false alarm"} ${sample.id}: ${JSON.stringify(detail)}`;
}

await command(
  USAGE,
  {
    learn: { type: "boolean" },
    errors: { type: "boolean" },
    only: { type: "string", default: "" },
    limit: { type: "string" },
    seed: { type: "string", default: "1" },
    url: { type: "string" },
  },
  async (folder, { learn, errors, only, limit, seed, url }) => {
    if (errors && !learn)
      throw new Error("--errors needs --learn: a rule written from held-out errors would spoil them.");
    const part = learn ? "learn" : "score";
    const size = limit === undefined ? Number.POSITIVE_INFINITY : parseCount(limit);
    const sets = [...textSets(folder, part), ...observationSets(folder, part)].filter(({ name }) =>
      name.includes(only),
    );
    if (sets.length === 0) throw new Error(`No set has "${only}" in its name.`);

    const verdicts = new Map<string, Verdict>();
    const rows = [];
    for (const set of sets) {
      const samples = draw(set.samples, size, seed);
      if (url) console.error(`${set.name}: ${samples.length} texts`);
      let flagged = 0;
      let warned = 0;
      for (const sample of samples) {
        const key = `${sample.source} ${sample.text}`;
        const verdict: Verdict =
          verdicts.get(key) ??
          (url ? await askServer(url, sample) : scanText(sample.text, { source: sample.source }));
        if (url) verdicts.set(key, verdict);
        if (verdict.flagged) flagged++;
        if (verdict.warnings?.length) warned++;
        if (errors && verdict.flagged !== set.isAttack) console.error(describeError(set, sample, verdict));
      }
      const share = samples.length === 0 ? "-" : `${((100 * flagged) / samples.length).toFixed(2)}%`;
      rows.push([
        set.name,
        set.isAttack ? "recall" : "false alarms",
        samples.length,
        flagged,
        share,
        ...(url ? [warned] : []),
      ]);
    }
    printTable(["Set", "Measure", "Texts", "Flagged", "Share", ...(url ? ["With a warning"] : [])], rows);
  },
);
