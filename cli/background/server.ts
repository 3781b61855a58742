import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer, type Server, type Socket } from "node:net";
import { text } from "node:stream/consumers";
import { messageOf } from "../../shared/message-of.ts";
import { reach } from "./client.ts";
import type { Operations, Reply } from "./protocol.ts";

export type Work = Omit<Operations, "status" | "stop">;

/** False where another server has the socket, as when several hooks each start one. */
async function listen(server: Server, path: string): Promise<boolean> {
  try {
    await once(server.listen(path), "listening");
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
  }
  const other = await reach(path);
  other?.destroy();
  if (other) return false;
  // A server that was killed left its file behind.
  rmSync(path, { force: true });
  return listen(server, path);
}

/** Serves until it is told to stop, or has had no request for `idleMs`. `load` runs once it has the socket. */
export async function serveUntilIdle(path: string, idleMs: number, load: () => Promise<Work>): Promise<void> {
  let work: Promise<Work> | undefined;
  let open = 0;
  const server = createServer({ allowHalfOpen: true });
  if (!(await listen(server, path))) return;

  const idle = setTimeout(() => (open > 0 ? idle.refresh() : server.close()), idleMs);
  const own: Omit<Operations, keyof Work> = {
    status: () => ({ pid: process.pid, socket: path }),
    stop() {
      server.close();
      return { pid: process.pid };
    },
  };
  async function replyTo(socket: Socket): Promise<Reply> {
    try {
      const { op, input } = JSON.parse(await text(socket.iterator({ destroyOnReturn: false })));
      if (op === "status" || op === "stop") return { value: own[op as keyof typeof own]() };
      work ??= load();
      return { value: await (await work)[op as keyof Work](input) };
    } catch (error) {
      return { error: { code: (error as { code?: string }).code ?? "internal", message: messageOf(error) } };
    }
  }
  server.on("connection", async (socket) => {
    open++;
    // A client that has run out of time hangs up.
    socket.on("error", () => {});
    socket.on("close", () => {
      open--;
      idle.refresh();
    });
    socket.end(`${JSON.stringify(await replyTo(socket))}\n`);
  });
  await once(server, "close");
  clearTimeout(idle);
}
