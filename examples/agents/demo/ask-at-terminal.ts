import { createInterface } from "node:readline";
import type { Question } from "driftgate";

let previous: Promise<unknown> = Promise.resolve();

/** An `onAsk` for a terminal. Calls can come in parallel, so each question waits for the one before. */
export function askAtTerminal(question: Question): Promise<boolean> {
  const answer = previous.then(() => ask(question));
  previous = answer;
  return answer;
}

async function ask({ tool = "the answer", args, reason, signal }: Question): Promise<boolean> {
  // The arguments may be an attacker's, and must not drive the terminal.
  const shown = JSON.stringify(args).replace(/[\p{Cc}\p{Cf}]/gu, "\ufffd");
  console.log(`  ${reason.message}\n  Allow ${tool} ${shown}? [y/N]`);
  if (process.stdin.readableEnded) return false;
  const lines = createInterface({ input: process.stdin, signal });
  try {
    for await (const line of lines) return /^y(es)?$/i.test(line.trim());
    return false;
  } finally {
    lines.close();
  }
}
