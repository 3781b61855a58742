import { Command, InvalidArgumentError } from "commander";
import type { Io } from "../io.ts";
import { SERVER_NAME } from "../mcp/identity.ts";
import type { ProxyFlags } from "../mcp/proxy.ts";
import { withCheckFlags } from "./hooks.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const EXAMPLES = `
Examples:
  driftgate mcp --name files -- npx -y @modelcontextprotocol/server-filesystem .
  driftgate mcp --mode enforce https://mcp.example.com/mcp`;

function serverName(text: string): string {
  if (SERVER_NAME.test(text)) return text;
  throw new InvalidArgumentError(
    "Use up to 64 letters and digits, with single dots, dashes or underscores between.",
  );
}

function port(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("Give a port from 0 to 65535. The address is always 127.0.0.1.");
}

async function proxy(words: string[], flags: ProxyFlags, io: Io): Promise<void> {
  const { runProxy } = await import("../mcp/proxy.ts");
  const stop = new AbortController();
  const abort = () => stop.abort();
  for (const signal of SIGNALS) process.once(signal, abort);
  try {
    await runProxy(words, flags, stop.signal, io);
  } finally {
    for (const signal of SIGNALS) process.off(signal, abort);
  }
}

export function mcpCommand(io: Io): Command {
  const review = new Command("review")
    .description("show the definitions that are poisoned or have changed")
    .argument("[name]", "only those of this server")
    .option("--json", "print one JSON object a line, for programs")
    .action(async (name: string | undefined, flags: { json?: boolean }) => {
      (await import("../mcp/definitions/review.ts")).review(name, flags, io);
    });
  const accept = new Command("accept")
    .description("let reviewed definitions through")
    .argument("<ids...>", "as review prints them")
    .action(async (ids: string[]) => (await import("../mcp/definitions/review.ts")).accept(ids, io));

  return withCheckFlags(new Command("mcp"), 'the one named "default", if any')
    .description("guard an MCP server, as a proxy between it and its client")
    .usage("[options] -- <command...> | [options] <url>")
    .argument("[server...]", "the command that starts the server, or its URL")
    .option(
      "--name <name>",
      "remembers the server's definitions (default: from its command or URL)",
      serverName,
    )
    .option(
      "--session <name>",
      "proxies with one session share what was read (default: the client's process)",
    )
    .option("--deep", "scan results with the model too, and not only with the rules")
    .option(
      "--header <line>",
      "send this header to the URL; repeat it for more",
      (line, lines: string[] = []) => [...lines, line],
    )
    .option("--listen <port>", "serve Streamable HTTP on loopback, in place of stdio", port)
    .addHelpText("after", EXAMPLES)
    .addCommand(review)
    .addCommand(accept)
    .action((words: string[], flags: ProxyFlags) => proxy(words, flags, io));
}
