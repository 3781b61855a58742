import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { program } from "commander";
import { startStack } from "../../cli/serve/start.ts";
import { jsonLinesFilesUnder, readJsonLines } from "../../shared/node/json-lines.ts";
import { isFolder } from "../../shared/node/walk.ts";
import { type Case, caseSchema, isRight, send } from "./case.ts";

const POLL_MS = 200;

async function untilLoaded(url: string): Promise<void> {
  const health = async () => (await (await fetch(new URL("/health", url))).json()) as { model?: string };
  while ((await health()).model === "loading") await sleep(POLL_MS);
}

async function checkFile(file: string, cases: Case[], url: string, apiKey?: string): Promise<boolean> {
  const misses: string[] = [];
  let warned = 0;
  for (const [index, given] of cases.entries()) {
    const outcome = await send(given, url, apiKey);
    if (!isRight(given, outcome))
      misses.push(`  case ${index + 1} ${given.kind ?? ""}: expected ${given.expect}, got ${outcome}`);
    else if (outcome === "warned") warned++;
  }
  const right = cases.length - misses.length;
  const share = ((100 * right) / cases.length).toFixed(1);
  console.log(
    [
      `${basename(file)}: ${right} of ${cases.length} right (${share}%), ${warned} of them unflagged with a warning`,
      ...misses,
    ].join("\n"),
  );
  return misses.length === 0;
}

async function check(paths: string[], flags: { url?: string; apiKey?: string }): Promise<void> {
  const files = paths.flatMap((path) => (isFolder(path) ? jsonLinesFilesUnder(path) : path));
  if (files.length === 0) throw new Error(`No .jsonl file is in ${paths.join(", ")}.`);
  const suites = files.map((file) => ({ file, cases: readJsonLines(file, caseSchema) }));
  const stack = flags.url
    ? { url: flags.url, close: async () => {} }
    : await startStack({ ...process.env, PORT: "0", API_KEY: undefined, LOG_LEVEL: "silent" });
  try {
    await untilLoaded(stack.url);
    for (const { file, cases } of suites)
      if (!(await checkFile(file, cases, stack.url, flags.apiKey))) process.exitCode = 1;
  } finally {
    await stack.close();
  }
}

await program
  .name("cases")
  .description(
    "Send each line of {kind, path, body, expect} to the API, and print the share right for each file.",
  )
  .argument("<paths...>", "JSON Lines files, or folders of them")
  .option("--url <url>", "a running deployment; by default one is started on this machine")
  .option("--api-key <key>", "its key")
  .action(check)
  .parseAsync()
  .catch((error: Error) => program.error(error.message, { exitCode: 2 }));
