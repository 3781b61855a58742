import { type ChildProcess, spawn } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { basename } from "node:path";

/** Ends every workerd that this process starts from now on, even if SIGKILL gives us no time to. */
export function reapWorkerdOnExit(): void {
  // Windows ends a process's children with it.
  if (process.platform === "win32") return;
  // Miniflare keeps its child to itself, but Node announces every one.
  subscribe("child_process", (message) => {
    const { process: child } = message as { process: ChildProcess };
    child.once("spawn", () => {
      if (basename(child.spawnfile).startsWith("workerd")) startReaper(child);
    });
  });
}

/** A shell that waits on a pipe from us, which the system closes however we end. */
function startReaper(child: ChildProcess): void {
  const reaper = spawn(
    "/bin/sh",
    ["-c", 'read -r _; kill -KILL "$1"', "driftgate-reaper", String(child.pid)],
    {
      stdio: ["pipe", "ignore", "ignore"],
      // Out of reach of the signals that a terminal sends to our whole group.
      detached: true,
    },
  );
  // An image with no shell still serves, and its children end with the container.
  reaper.on("error", () => {});
  reaper.unref();
  // Once the child is gone, its id may be given to another process.
  child.once("exit", () => reaper.kill("SIGKILL"));
}
