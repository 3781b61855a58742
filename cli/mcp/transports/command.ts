import { spawn } from "node:child_process";
import { constants } from "node:os";
import { EXIT } from "../../exit-codes.ts";
import type { Io } from "../../io.ts";
import { clip, printableLines } from "../../output/text.ts";
import { parseMessage } from "../message.ts";
import { eachLine } from "./lines.ts";
import type { Connect, Ending } from "./upstream.ts";

/** Clients allow about two seconds for each of their own steps in stopping the proxy. */
const STEP_MS = 1000;

/** Starts the server, and speaks to it over its standard streams. */
export function commandServer([program = "", ...args]: readonly string[], { env, stderr }: Io): Connect {
  // The server is the one that is not trusted.
  const { DRIFTGATE_API_KEY: _, DRIFTGATE_MCP_TOKEN: __, ...serverEnv } = env;
  return (receive) => {
    const child = spawn(program, args, { env: serverEnv, windowsHide: true });
    const later = (steps: number, act: () => void) => setTimeout(act, steps * STEP_MS).unref();
    child.stdin.on("error", () => {});
    eachLine(child.stderr, (line) => stderr.write(`${printableLines(line)}\n`));
    eachLine(child.stdout, (line) => {
      const message = parseMessage(line);
      if (message) receive(message);
      else stderr.write(`driftgate: the server wrote a line that is no MCP message: ${clip(line, 200)}\n`);
    });
    // A process that the server started may hold these open.
    child.on("exit", () => {
      for (const stream of [child.stdout, child.stderr]) later(1, () => stream.destroy());
    });
    const ended = new Promise<Ending>((resolve) => {
      child.on("error", ({ code, message }: NodeJS.ErrnoException) => {
        const why = code === "ENOENT" ? "there is no such program" : message;
        resolve({ cause: `The server ${program} did not start: ${why}.`, exitCode: EXIT.failed });
      });
      child.on("close", (code, signal) => {
        const exitCode = signal ? 128 + constants.signals[signal] : (code ?? EXIT.failed);
        resolve({ cause: `The server ended with ${signal ?? `exit code ${code}`}.`, exitCode });
      });
    });
    return {
      ended,
      send: ({ text }) => void child.stdin.write(`${text}\n`),
      close() {
        child.stdin.end();
        later(1, () => child.kill("SIGTERM"));
        later(1.5, () => child.kill("SIGKILL"));
      },
    };
  };
}
