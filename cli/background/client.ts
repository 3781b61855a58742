import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { connect, type Socket } from "node:net";
import { CliError } from "../errors.ts";
import { type Environment, serverLogPath, socketPath, startSettings } from "./place.ts";
import type { Operations, Reply } from "./protocol.ts";

const POLL_MS = 20;

type Name = keyof Operations;
type Input<Op extends Name> = Parameters<Operations[Op]>[0];
type Output<Op extends Name> = Awaited<ReturnType<Operations[Op]>>;

/** Undefined where no server listens. */
export async function reach(path: string): Promise<Socket | undefined> {
  const socket = connect(path);
  try {
    await once(socket, "connect");
    return socket;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ECONNREFUSED") return undefined;
    throw error;
  }
}

async function start(path: string, env: Environment, signal: AbortSignal): Promise<Socket> {
  const [{ spawn }, { importScript }] = await Promise.all([
    import("node:child_process"),
    import("../../model-server/threads/import-script.ts"),
  ]);
  const logPath = serverLogPath(env);
  const log = openSync(logPath, "w", 0o600);
  const server = spawn(process.execPath, ["--eval", importScript("./main", import.meta.url), path], {
    cwd: "/",
    env: { ...env, ...startSettings(env) },
    detached: true,
    // An agent waits for a hook's pipes to close, so the server must hold none of them.
    stdio: ["ignore", "ignore", log],
  });
  closeSync(log);
  server.unref();
  await once(server, "spawn");
  for (;;) {
    const hadEnded = server.exitCode !== null || server.signalCode !== null;
    const socket = await reach(path);
    if (socket) return socket;
    if (hadEnded) throw new CliError("network", `The background server did not start. See ${logPath}.`);
    signal.throwIfAborted();
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

/** Undefined where the server went away without an answer. */
function exchange(socket: Socket, request: object, signal: AbortSignal): Promise<Reply | undefined> {
  return new Promise((resolve, reject) => {
    let text = "";
    const abort = () => {
      reject(signal.reason);
      socket.destroy();
    };
    if (signal.aborted) return abort();
    signal.addEventListener("abort", abort);
    socket
      .setEncoding("utf8")
      .on("data", (chunk) => {
        text += chunk;
      })
      .on("error", () => {})
      .on("close", () => {
        signal.removeEventListener("abort", abort);
        resolve(text.endsWith("\n") ? JSON.parse(text) : undefined);
      })
      .end(JSON.stringify(request));
  });
}

function unwrap<Op extends Name>(reply: Reply): Output<Op> {
  if ("error" in reply) throw new CliError(reply.error.code, reply.error.message);
  return reply.value as Output<Op>;
}

/** Asks this user's background server, and starts it if need be. */
export async function askServer<Op extends Name>(
  op: Op,
  input: Input<Op>,
  env: Environment,
  timeoutMs: number,
): Promise<Output<Op>> {
  const path = socketPath(env);
  const signal = AbortSignal.timeout(Math.ceil(timeoutMs));
  const attempt = async () =>
    exchange((await reach(path)) ?? (await start(path, env, signal)), { op, input }, signal);
  try {
    // A server may stop, being idle, just as it is reached.
    const reply = (await attempt()) ?? (await attempt());
    if (reply) return unwrap<Op>(reply);
  } catch (error) {
    throw signal.aborted ? timedOut(timeoutMs) : error;
  }
  throw new CliError(
    "network",
    `The background server stopped before it answered. See ${serverLogPath(env)}.`,
  );
}

/** As `askServer`, but undefined where none runs. */
export async function askIfRunning<Op extends "status" | "stop">(
  op: Op,
  env: Environment,
): Promise<Output<Op> | undefined> {
  const socket = await reach(socketPath(env));
  const reply = socket && (await exchange(socket, { op }, AbortSignal.timeout(30_000)));
  return reply && unwrap<Op>(reply);
}

export function timedOut(timeoutMs: number): CliError {
  const cause = `No verdict came within ${timeoutMs / 1000} s.`;
  return new CliError("timeout", `${cause} The model may still be loading: run driftgate doctor.`);
}
