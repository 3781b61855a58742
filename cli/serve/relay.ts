import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const HOST = "127.0.0.1";
const GRACE_MS = 30_000;
const POLL_MS = 50;

export interface Relay {
  url: string;
  /** Takes no new connection, and gives the callers who are waiting some time to get their answers. */
  close(): Promise<void>;
}

/**
 * Passes connections on to workerd. Alone, workerd notices that a caller has left only when the
 * connection is reset, so after an ordinary close the model would work on for nobody. This resets it.
 */
export async function startRelay(port: number, workerPort: number): Promise<Relay> {
  // A caller who spoke last is waiting for an answer.
  const lastSpeaker = new Map<Socket, "caller" | "worker">();
  const server = createServer({ noDelay: true }, (caller) => {
    lastSpeaker.set(caller, "worker");
    const worker = connectToWorker(caller, workerPort);
    caller.on("data", () => lastSpeaker.set(caller, "caller"));
    worker.on("data", () => lastSpeaker.set(caller, "worker"));
    caller.once("close", () => lastSpeaker.delete(caller));
  });

  await once(server.listen(port, HOST), "listening").catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === "EADDRINUSE" ? "is in use" : `cannot be opened (${error.code})`;
    throw new Error(`Port ${port} ${cause}. Free it, or set PORT to another.`);
  });
  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close();
      const deadline = Date.now() + GRACE_MS;
      while ([...lastSpeaker.values()].includes("caller") && Date.now() < deadline) await sleep(POLL_MS);
      // An answer that has begun needs a moment to end.
      await sleep(POLL_MS);
      for (const caller of lastSpeaker.keys()) caller.destroySoon();
    },
  };
}

function connectToWorker(caller: Socket, port: number): Socket {
  const worker = connect({ host: HOST, port, noDelay: true });
  caller.pipe(worker, { end: false });
  worker.pipe(caller);
  worker.on("error", () => caller.destroySoon());
  worker.once("close", () => caller.destroySoon());
  caller.on("error", () => caller.destroy());
  caller.once("close", () => (worker.readyState === "open" ? worker.resetAndDestroy() : worker.destroy()));
  return worker;
}
