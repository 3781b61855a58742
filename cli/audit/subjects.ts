import pLimit from "p-limit";
import { asObject, asText } from "../../shared/logs/json.ts";
import type { Source } from "../../shared/schemas/finding.ts";
import type { OwnWarning } from "../../shared/schemas/verdict.ts";
import type { Span } from "../../shared/text/span.ts";
import { CliError } from "../errors.ts";
import type { Scanned } from "../findings/locate.ts";
import { failedInput, type Input, type Part } from "../inputs.ts";
import type { Io } from "../io.ts";
import { clip } from "../output/text.ts";
import type { AgentFile } from "./discover.ts";
import { isDisabled, launchOf } from "./launch.ts";
import type { ServerEntry } from "./settings.ts";

/** One thing to check: a file, a file's settings, or a part of a server that they name. */
export interface Subject extends Input {
  /** Absent for a file that is scanned as its text. */
  parsed?: Omit<Scanned, "result"> & { source: Source };
  warnings?: OwnWarning[];
}

export interface ServerFlags {
  startServers?: boolean;
  startServer?: string[];
  /** In seconds. */
  timeout: number;
}

type SettingsFile = AgentFile & Required<Pick<AgentFile, "settings">>;

const SERVERS_AT_ONCE = 4;

/** The files, each followed by what its servers list, where the user asked to start them. */
export async function subjectsOf(
  files: readonly AgentFile[],
  flags: ServerFlags,
  io: Io,
): Promise<Subject[]> {
  const { startServers, startServer: named = [] } = flags;
  const configured = files.flatMap(({ settings }) => settings?.servers.map(({ name }) => name) ?? []);
  const unknown = named.find((name) => !configured.includes(name));
  if (unknown !== undefined) {
    const known = configured.length > 0 ? `These are: ${[...new Set(configured)].join(", ")}.` : "None is.";
    throw new CliError("usage", `No server named ${unknown} is configured here. ${clip(known, 600)}`);
  }
  const isWanted = ({ name, config }: ServerEntry) =>
    named.includes(name) || (startServers && !isDisabled(config));
  const limit = pLimit(SERVERS_AT_ONCE);

  const groups = files.map(async ({ settings, ...file }): Promise<Subject[]> => {
    if (!settings) return [file];
    const { text, readable, servers } = settings;
    const warnings = servers.filter((server) => !isWanted(server)).map(notStarted);
    const listed = await limit.map(servers.filter(isWanted), (server) =>
      partsOf(server, { ...file, settings }, flags, io),
    );
    return [
      { ...file, parsed: { text, scanned: readable, source: "instructions" }, warnings },
      ...listed.flat(),
    ];
  });
  return (await Promise.all(groups)).flat();
}

function notStarted({ name }: ServerEntry): OwnWarning {
  const message = `The server ${clip(name, 80)} was not started, so its tools were not read. See --start-server.`;
  return { code: "unread_content", message };
}

async function partsOf(
  { name: server, config }: ServerEntry,
  { settings, ...file }: SettingsFile,
  { timeout }: ServerFlags,
  io: Io,
): Promise<Subject[]> {
  const { text, folder } = settings;
  const anchor = placeOfName(server, text);
  const subject = (part: Part, value: unknown, source: Source): Subject => ({
    ...file,
    part,
    parsed: { text, anchor, scanned: typeof value === "object" && value ? value : [value], source },
  });
  const nameOf = (definition: unknown) => asText(asObject(definition).name);
  try {
    const launch = launchOf(config, folder, io.env);
    io.stderr.write(
      `Listing ${clip(server, 80)}: ${clip("url" in launch ? launch.url.origin : asText(config.command), 200)}\n`,
    );
    // The SDK is large, and most audits start no server.
    const { listingOf } = await import("./listing.ts");
    const { about, tools, prompts } = await listingOf(launch, timeout * 1000);
    return [
      subject({ server }, about, "instructions"),
      ...tools.map((tool) => subject({ server, tool: nameOf(tool) }, tool, "tool_description")),
      ...prompts.map((prompt) => subject({ server, prompt: nameOf(prompt) }, prompt, "tool_description")),
    ];
  } catch (error) {
    return [{ ...failedInput(file.name, error), part: { server } }];
  }
}

/** Where a server's entry opens, in JSON or in TOML. */
function placeOfName(name: string, text: string): Span {
  const spellings = [`${JSON.stringify(name)}:`, JSON.stringify(name), `.${name}]`, name];
  const spelling = spellings.find((candidate) => text.includes(candidate)) ?? "";
  const start = text.indexOf(spelling);
  return { start, end: start + spelling.length };
}
