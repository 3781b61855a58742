import { CliError } from "../../errors.ts";
import { EXIT } from "../../exit-codes.ts";
import type { Io } from "../../io.ts";
import { difference } from "../../output/difference.ts";
import { quote, styleFor } from "../../output/style.ts";
import { clip, count, jsonLine } from "../../output/text.ts";
import { canonicalJson, fingerprintOf } from "../fingerprint.ts";
import { allEntries, type Entry, type Key, writeEntry } from "./store.ts";

type Held = Entry & { id: string; held: NonNullable<Entry["held"]> };

/** Long enough that a server cannot make two definitions with one id. */
const ID_LENGTH = 24;

export function titleOf({ kind, name }: Key): string {
  return kind === "instructions" ? "the instructions" : `the ${kind} ${clip(name, 80)}`;
}

/** An id stands for one wording, so nothing is accepted that changed again after its review. */
function heldBack({ env }: Io): Held[] {
  return allEntries(env).flatMap(({ held, ...entry }) =>
    held
      ? { ...entry, held, id: fingerprintOf([entry.server, entry.kind, held.definition]).slice(0, ID_LENGTH) }
      : [],
  );
}

function linesOf(definition: unknown): string {
  if (definition === undefined) return "";
  return `${typeof definition === "string" ? definition : canonicalJson(definition, 2)}\n`;
}

function described(entry: Held, io: Io): string {
  const style = styleFor(io, {});
  const { definition, finding } = entry.held;
  const why = finding ? style.red(`holds an injection (${clip(finding.code, 60)})`) : style.yellow("changed");
  return [
    `${style.bold(entry.id)}  ${clip(entry.server, 80)}, ${titleOf(entry)}: ${why}`,
    ...(finding ? quote(finding.excerpt, 0, style) : []),
    difference(entry.kind, linesOf(entry.known), linesOf(definition), io).replace(/^---.*\n.*\n/, ""),
  ].join("\n");
}

export function review(server: string | undefined, flags: { json?: boolean }, io: Io): void {
  if (server !== undefined && !allEntries(io.env).some((entry) => entry.server === server)) {
    throw new CliError(
      "not_found",
      `No server named ${server} has listed anything. Leave the name out to see all.`,
    );
  }
  const entries = heldBack(io).filter((entry) => server === undefined || entry.server === server);
  io.setExitCode(entries.length > 0 ? EXIT.flagged : EXIT.clean);
  if (flags.json) {
    for (const { id, server, kind, name, known, held } of entries) {
      io.stdout.write(`${jsonLine({ id, server, kind, name, ...held, known })}\n`);
    }
    return;
  }
  for (const entry of entries) io.stdout.write(`${described(entry, io)}\n`);
  // A finding is accepted only by an id that the user picks out.
  const changes = entries.flatMap(({ id, held }) => (held.finding ? [] : id));
  const advice =
    changes.length > 0
      ? `the changes with no finding: driftgate mcp accept ${changes.join(" ")}`
      : "one: driftgate mcp accept ID";
  io.stdout.write(
    entries.length > 0
      ? `${count(entries.length, "definition")} to review. To accept ${advice}\n`
      : "Nothing to review.\n",
  );
}

export function accept(ids: readonly string[], io: Io): void {
  const entries = heldBack(io);
  const unknown = ids.find((id) => !entries.some((entry) => entry.id === id));
  if (unknown !== undefined) {
    const cause = `Nothing with the id ${unknown} waits for review, so nothing was accepted.`;
    throw new CliError("not_found", `${cause} It may have changed again: run driftgate mcp review.`);
  }
  for (const { id, held, ...entry } of entries) {
    if (!ids.includes(id)) continue;
    const accepted = [...entry.accepted, fingerprintOf(held.definition)];
    writeEntry({ ...entry, known: held.definition, accepted }, io.env);
    io.stdout.write(`Accepted ${titleOf(entry)} of ${clip(entry.server, 80)}.\n`);
  }
  io.stdout.write("A running client sees this at its next listing: reconnect the server there.\n");
}
