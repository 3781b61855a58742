// The background server's process. client.ts starts it, with the socket's path as its argument.
import { serveUntilIdle, type Work } from "./server.ts";

const DEFAULT_IDLE_SECONDS = 15 * 60;
const LONGEST_IDLE_SECONDS = 7 * 86_400;

const asked = Number(process.env.DRIFTGATE_IDLE_SECONDS);
const idleSeconds = asked > 0 ? Math.min(asked, LONGEST_IDLE_SECONDS) : DEFAULT_IDLE_SECONDS;
let close = async (): Promise<void> => {};

async function load(): Promise<Work> {
  const [{ inProcess }, { answerHook }] = await Promise.all([
    import("./in-process.ts"),
    import("../hook/answer.ts"),
  ]);
  const local = inProcess(process.env);
  close = local.close;
  return {
    scan: local.scan,
    check: ({ run, profile }) => local.check(run, profile),
    hook: (request) => answerHook(request, local),
  };
}

process.title = "driftgate background server";
process.umask(0o077);
await serveUntilIdle(process.argv[1] as string, idleSeconds * 1000, load);
await close();
process.exit();
