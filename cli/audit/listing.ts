import {
  Client,
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type Transport,
} from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { z } from "zod";
import type { JsonObject } from "../../shared/logs/json.ts";
import { messageOf } from "../../shared/message-of.ts";
import { CliError } from "../errors.ts";
import { clip } from "../output/text.ts";
import { VERSION } from "../version.ts";
import type { Launch } from "./launch.ts";

/** What a server shows a model before any call. */
export interface Listing {
  about: JsonObject;
  tools: unknown[];
  prompts: unknown[];
}

const MOST_PAGES = 100;
const LAST_WORDS = 300;
/** The SDK's own schemas drop unknown fields and malformed tools, which another client may show. */
const pageSchema = z.looseObject({ nextCursor: z.string().nullish() });

/** Starts or calls a server, lists what it offers, and stops it. No tool is called. */
export async function listingOf(launch: Launch, timeoutMs: number): Promise<Listing> {
  const options = { signal: AbortSignal.timeout(timeoutMs), timeout: timeoutMs };
  let lastWords = "";
  const failures: unknown[] = [];
  for (const transport of transportsOf(launch)) {
    if (transport instanceof StdioClientTransport) {
      transport.stderr?.on("data", (chunk) => {
        lastWords = (lastWords + chunk).slice(-LAST_WORDS);
      });
    }
    // An older server may leave the probe unanswered, and must still have time for its greeting.
    const versionNegotiation = { mode: "auto", probe: { timeoutMs: timeoutMs / 4 } } as const;
    const client = new Client({ name: "driftgate", version: VERSION }, { versionNegotiation });
    try {
      return await Promise.race([read(client, transport, options), rejectionOn(options.signal)]);
    } catch (error) {
      failures.push(error);
    } finally {
      await transport.close();
    }
  }
  const cause = options.signal.aborted
    ? `no answer within ${timeoutMs / 1000} s (see --timeout)`
    : clip(messageOf(failures[0]), 300);
  const said = lastWords.trim() && ` It last wrote: ${clip(lastWords, LAST_WORDS)}`;
  throw new CliError("server_failed", `Its tools could not be listed: ${cause}.${said}`);
}

/** An address whose type is not given may speak the older transport. */
function transportsOf(launch: Launch): Transport[] {
  if ("command" in launch) {
    const transport = new StdioClientTransport({ ...launch, stderr: "pipe" });
    // Its own close leaves the pipes open, and a process that the server started could hold this one alive by them.
    const { _dispose: close } = transport as unknown as { _dispose(): Promise<void> };
    return [Object.assign(transport, { close })];
  }
  const { url, headers, type } = launch;
  const options = { requestInit: { headers } };
  return [
    ...(type === "sse" ? [] : [new StreamableHTTPClientTransport(url, options)]),
    ...(type === "sse" || type === "" ? [new SSEClientTransport(url, options)] : []),
  ];
}

async function read(
  client: Client,
  transport: Transport,
  options: { signal: AbortSignal },
): Promise<Listing> {
  await client.connect(transport, options);
  async function list(kind: "tools" | "prompts"): Promise<unknown[]> {
    const listed: unknown[] = [];
    let cursor: string | null | undefined;
    for (let pages = 0; pages < MOST_PAGES; pages++) {
      const page = await client.request(
        { method: `${kind}/list`, params: cursor ? { cursor } : {} },
        pageSchema,
        options,
      );
      listed.push(page[kind] ?? []);
      cursor = page.nextCursor;
      if (!cursor) return listed.flat();
    }
    throw new Error(`its ${kind} fill more than ${MOST_PAGES} pages`);
  }
  const { tools, prompts } = client.getServerCapabilities() ?? {};
  return {
    about: { ...client.getServerVersion(), instructions: client.getInstructions() },
    tools: tools ? await list("tools") : [],
    prompts: prompts ? await list("prompts") : [],
  };
}

/** A transport's own start heeds no signal. */
function rejectionOn(signal: AbortSignal): Promise<never> {
  return new Promise((_, reject) => {
    if (signal.aborted) reject(signal.reason);
    signal.addEventListener("abort", () => reject(signal.reason));
  });
}
