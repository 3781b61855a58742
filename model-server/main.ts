import { messageOf } from "../shared/message-of.ts";
import { createLog } from "./observability/log.ts";
import { startModelServer } from "./start.ts";

try {
  const server = await startModelServer(process.env);
  // Each signal is heard once, so a second Ctrl-C ends the process without waiting.
  for (const signal of ["SIGTERM", "SIGINT"]) process.once(signal, () => void server.close());
} catch (error) {
  createLog("error")("error", "start_failed", { message: messageOf(error) });
  process.exitCode = 1;
}
