import { validateHeaderName, validateHeaderValue } from "node:http";
import type { Environment } from "../background/place.ts";
import { CliError } from "../errors.ts";

function invalid(message: string): CliError {
  return new CliError("invalid_request", message);
}

/** A server's URL, or the command that starts it. */
export function targetOf(words: readonly string[]): URL | readonly string[] {
  const [first] = words;
  if (!first) throw invalid("Name the server: driftgate mcp -- COMMAND…, or driftgate mcp URL.");
  if (!/^[a-z][a-z0-9+.-]*:\/\//i.test(first)) return words;
  if (!/^https?:/i.test(first) || !URL.canParse(first))
    throw invalid("A server's URL must be a valid http or https one.");
  if (words.length > 1) throw invalid("Give nothing after a server's URL but flags.");
  return new URL(first);
}

/** `${NAME}` in a value is read from the environment, which keeps a token out of the list of processes. */
export function headersOf(lines: readonly string[], env: Environment): Record<string, string> {
  const variable = (_: string, name: string): string => {
    if (!env[name]) throw invalid(`A --header uses ${name}, which is not set.`);
    return env[name];
  };
  const entries = lines.map((line) => {
    const [, name = "", written = ""] = /^([^:]*):(.*)$/s.exec(line) ?? [];
    const value = written.replace(/\$\{(\w+)\}/g, variable).trim();
    try {
      validateHeaderName(name);
      validateHeaderValue(name, value);
    } catch {
      // The line may hold a secret, so it is not repeated.
      throw invalid('Write each --header on one line, as "Name: value".');
    }
    return [name.toLowerCase(), value];
  });
  return Object.fromEntries(entries);
}
