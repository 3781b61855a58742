import { setTimeout as sleep } from "node:timers/promises";
import { reapWorkerdOnExit } from "./reaper.ts";
import type { Environment } from "./settings.ts";
import { startStack } from "./start.ts";
import { welcome } from "./welcome.ts";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const POLL_MS = 100;

/** Runs the stack until Ctrl-C, SIGTERM or SIGHUP. It rejects if the stack cannot start, or if workerd dies. */
export async function serve(env: Environment): Promise<void> {
  // npm runs us through a shell, which may die of npm's SIGTERM without passing it on.
  const orphaned = env.npm_lifecycle_event ? [parentGone()] : [];
  reapWorkerdOnExit();
  const stack = await startStack(env);
  const signalled = stopSignal();
  process.stdout.write(`\n${welcome(stack.url, Boolean(env.API_KEY?.trim()))}\n`);

  // Ctrl-C reaches workerd too, and its exit may be seen before our own signal.
  const crashed = stack.exited.then(() => sleep(POLL_MS, "crashed", { ref: false }));
  const ending = await Promise.race([signalled, ...orphaned, crashed]);
  await stack.close();
  if (ending === "crashed") throw new Error("workerd ended by itself, perhaps out of memory. Start again.");
}

function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) {
      // Miniflare's handler would exit at once, and cut off the requests in flight.
      process.removeAllListeners(signal);
      // npm repeats the terminal's signal, so a second one is no call to hurry.
      process.on(signal, () => resolve());
    }
  });
}

async function parentGone(): Promise<void> {
  const parent = process.ppid;
  while (process.ppid === parent) await sleep(POLL_MS, undefined, { ref: false });
}
