import { once } from "node:events";
import pLimit from "p-limit";
import type { Mode } from "../../shared/schemas/verdict.ts";
import { openChecker } from "../background/checker.ts";
import { CliError } from "../errors.ts";
import { type HookFlags, timeoutMsOf } from "../hook/settings.ts";
import type { Io } from "../io.ts";
import { printable } from "../output/text.ts";
import { Guard } from "./guard/guard.ts";
import { History } from "./guard/history.ts";
import { reporter } from "./guard/report.ts";
import { clientSession, defaultName } from "./identity.ts";
import { type OpenRelay, Relay } from "./relay.ts";
import { headersOf, targetOf } from "./target.ts";
import { commandServer } from "./transports/command.ts";
import { listen } from "./transports/listener.ts";
import { remoteServer } from "./transports/remote.ts";
import { serveStdio } from "./transports/stdio.ts";

export interface ProxyFlags extends HookFlags {
  name?: string;
  session?: string;
  deep?: boolean;
  header?: string[];
  listen?: number;
}

/** The model's queue refuses a burst, as of notifications. */
const CHECKS_AT_ONCE = 4;
/** A listener cannot tell its clients apart, so all listeners share what they have seen. */
const LISTENERS_SESSION = "listeners";

/** Runs the proxy until its client or its server leaves, or `stop` is set. */
export async function runProxy(
  words: readonly string[],
  flags: ProxyFlags,
  stop: AbortSignal,
  io: Io,
): Promise<void> {
  const { env } = io;
  const target = targetOf(words);
  if (flags.header && !(target instanceof URL))
    throw new CliError("invalid_request", "--header is for a server's URL.");
  const headers = headersOf(flags.header ?? [], env);
  const mode: Mode = flags.mode ?? "observe";
  const server = flags.name ?? defaultName(target);
  const session = flags.session || (flags.listen === undefined ? clientSession() : LISTENERS_SESSION);
  const timeoutMs = timeoutMsOf(flags);
  const say = (text: string) => void io.stderr.write(`driftgate: ${server}: ${printable(text)}\n`);

  const checker = openChecker({ env, timeoutMs, profile: flags.profile, caller: { agent: "mcp", session } });
  const inTurn = pLimit(CHECKS_AT_ONCE);
  const guard = new Guard({
    server,
    env,
    isEnforced: mode === "enforce",
    isDeep: flags.deep ?? false,
    checker: { scan: (request) => inTurn(checker.scan, request), check: (run) => inTurn(checker.check, run) },
    history: new History(session, server, env),
    report: reporter({ server, session, mode }, io),
  });
  const connect =
    target instanceof URL
      ? remoteServer({
          url: target,
          headers,
          warn: say,
          inputSchemaOf: (tool) => guard.listings.inputSchemaOf(tool),
        })
      : commandServer(target, io);
  const openRelay: OpenRelay = (toClient) => new Relay(guard, connect, toClient);

  try {
    if (flags.listen === undefined) {
      say(`${mode} mode, session "${session}".`);
      io.setExitCode(await serveStdio(openRelay, timeoutMs, stop, io));
    } else {
      const listener = await listen(flags.listen, env.DRIFTGATE_MCP_TOKEN, openRelay, say);
      say(`${mode} mode, session "${session}", at ${listener.url}`);
      if (!stop.aborted) await once(stop, "abort");
      await listener.close();
    }
  } finally {
    await guard.close();
    await checker.close();
  }
}
