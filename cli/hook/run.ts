// The hook's own process. It only carries the event to the background server, where all else is loaded.
import { askServer } from "../background/client.ts";
import { type Environment, HAS_PRIVATE_SOCKETS } from "../background/place.ts";
import type { Io } from "../io.ts";
import { type HookSettings, timeoutMsOf } from "./settings.ts";

/** The server is shared, so each request brings the environment and the folder of its own hook. */
export interface HookRequest {
  settings: HookSettings;
  /** What the agent wrote to standard input. */
  payload: string;
  env: Environment;
  cwd: string;
}

export interface HookReply {
  stdout: string;
  stderr: string;
  code: number;
}

async function inForeground(request: HookRequest): Promise<HookReply> {
  const [{ inProcess }, { answerHook }] = await Promise.all([
    import("../background/in-process.ts"),
    import("./answer.ts"),
  ]);
  const local = inProcess(request.env);
  try {
    return await answerHook(request, local, { warms: false });
  } finally {
    // Closing waits for a model that still loads, and the agent will not.
    void local.close();
  }
}

export async function runHook(settings: HookSettings, io: Io): Promise<void> {
  const chunks: Buffer[] = [];
  for await (const chunk of io.stdin) chunks.push(Buffer.from(chunk));
  const request = { settings, payload: Buffer.concat(chunks).toString(), env: { ...io.env }, cwd: "." };
  let reply: HookReply;
  try {
    request.cwd = process.cwd();
    reply =
      settings.foreground || !HAS_PRIVATE_SOCKETS
        ? await inForeground(request)
        : await askServer("hook", request, io.env, timeoutMsOf(settings));
  } catch (error) {
    reply = (await import("./failure.ts")).failureReply(request, error);
  }
  if (reply.stdout) io.stdout.write(reply.stdout);
  if (reply.stderr) io.stderr.write(reply.stderr);
  io.setExitCode(reply.code);
}
