import { once } from "node:events";
import { parseOrUndefined } from "../../../shared/json/parse.ts";
import type { Io } from "../../io.ts";
import { printable } from "../../output/text.ts";
import { ERROR, errorFor, type Message, parseMessage } from "../message.ts";
import type { OpenRelay } from "../relay.ts";
import { eachLine } from "./lines.ts";

/** Says why a client's text is no message. */
export function rejectionOf(text: string): Message {
  return parseOrUndefined(text) === undefined
    ? errorFor(undefined, "This is not JSON.", ERROR.parse)
    : errorFor(undefined, "Send one JSON-RPC message at a time.", ERROR.invalidRequest);
}

/** Serves the client that started this process, until it or the server leaves. Gives the exit code. */
export async function serveStdio(
  openRelay: OpenRelay,
  graceMs: number,
  stop: AbortSignal,
  io: Io,
): Promise<number> {
  const toClient = ({ text }: Message) => void io.stdout.write(`${text}\n`);
  const relay = openRelay(toClient);
  let isLeaving = false;
  const leave = (waitMs: number) => {
    isLeaving = true;
    void relay.close(waitMs);
  };
  eachLine(io.stdin, (line) => {
    const message = parseMessage(line);
    if (message) relay.fromClient(message);
    else toClient(rejectionOf(line));
  });
  io.stdin.on("end", () => leave(graceMs));
  io.stdout.on("error", () => leave(0));
  void once(stop, "abort").then(() => leave(0));

  const { cause, exitCode } = await relay.ended;
  (io.stdin as Partial<NodeJS.ReadStream>).destroy?.();
  // A server that had to be stopped by a signal has not failed.
  if (isLeaving && exitCode > 128) return 0;
  if (exitCode !== 0) io.stderr.write(`driftgate: ${printable(cause)}\n`);
  return exitCode;
}
