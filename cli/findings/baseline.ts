import { existsSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { z } from "zod";
import { decodeText } from "../../shared/files/decode.ts";
import { asObject } from "../../shared/logs/json.ts";
import { MAX_FINDINGS } from "../../shared/scan/findings.ts";
import type { OwnWarning } from "../../shared/schemas/verdict.ts";
import { CliError, failureOf } from "../errors.ts";
import type { Input, Part } from "../inputs.ts";
import { parseJsonc } from "../jsonc.ts";
import { count, jsonText } from "../output/text.ts";
import { portablePath } from "../paths.ts";
import { replaceFile } from "../replace-file.ts";
import type { FileResult, Located } from "./locate.ts";

const VERSION = 1;
/** Loose, so that a field that someone adds, such as a reason, is kept. */
const entrySchema = z.looseObject({
  file: z.string(),
  server: z.string().optional(),
  tool: z.string().optional(),
  prompt: z.string().optional(),
  fingerprint: z.string(),
});
const baselineSchema = z.looseObject({ version: z.literal(VERSION), accepted: z.array(entrySchema) });
type Entry = z.infer<typeof entrySchema>;

/** A rule stops at MAX_FINDINGS matches, and several of those may merge into one finding. */
const MOST_OF_A_RULE = MAX_FINDINGS / 4;
const TOO_MANY: OwnWarning = {
  code: "truncated",
  message: "It has so many findings that they could hide a new one, so none is accepted. Use --exclude.",
};

function subjectOf({ file, server, tool, prompt }: { file: string } & Partial<Part>): string {
  return JSON.stringify([file, server, tool, prompt]);
}

/** Findings that someone has looked at and accepted. Its paths start from its own folder. */
export class Baseline {
  readonly path: string;
  readonly #stored: z.infer<typeof baselineSchema>;
  readonly #isUpdating: boolean;
  readonly #bySubject = new Map<string, Entry[]>();
  #added = 0;
  #gone = 0;

  constructor(path: string, isUpdating: boolean) {
    this.path = resolve(path);
    this.#isUpdating = isUpdating;
    this.#stored = isUpdating && !existsSync(path) ? { version: VERSION, accepted: [] } : readBaseline(path);
    for (const entry of this.#stored.accepted) {
      const subject = subjectOf(entry);
      if (!this.#bySubject.get(subject)?.push(entry)) this.#bySubject.set(subject, [entry]);
    }
  }

  /** Moves the accepted findings out of the verdict. Only those in `flagging` need accepting. */
  apply({ name, part }: Input, result: FileResult, flagging: Located[]): FileResult {
    if (mayHideMore(flagging)) return { ...result, warnings: [...(result.warnings ?? []), TOO_MANY] };

    const subject = { file: portablePath(dirname(this.path), name), ...part };
    const known = this.#bySubject.get(subjectOf(subject)) ?? [];
    const entryOf = ({ fingerprint }: Located) => known.find((entry) => entry.fingerprint === fingerprint);
    const matched = flagging.filter(entryOf);
    const accepted = this.#isUpdating ? flagging : matched;
    this.#added += accepted.length - matched.length;
    this.#gone += known.length - matched.length;
    if (this.#isUpdating) {
      const newEntry = ({ rule, excerpt, fingerprint }: Located) => ({
        ...subject,
        rule,
        excerpt,
        fingerprint,
      });
      this.#bySubject.set(
        subjectOf(subject),
        accepted.map((finding) => entryOf(finding) ?? newEntry(finding)),
      );
    }
    if (accepted.length === 0) return result;

    const findings = result.findings.filter((finding) => !accepted.includes(finding));
    const flagged = accepted.length < flagging.length;
    const score = Math.max(0, ...findings.map((finding) => finding.score));
    return { ...result, flagged, score, action: flagged ? result.action : "allow", findings, accepted };
  }

  /** Saves an update, and gives what the user should know. A file that was not checked keeps its entries. */
  finish(): string | undefined {
    if (!this.#isUpdating) {
      const gone = `The baseline holds ${count(this.#gone, "finding")} that the files no longer have.`;
      return this.#gone > 0 ? `${gone} Pass --update-baseline to drop such entries.` : undefined;
    }
    const subjects = [...this.#bySubject.keys()].sort();
    const accepted = subjects
      .flatMap((subject) => this.#bySubject.get(subject) ?? [])
      .filter(({ file }) => existsSync(resolve(dirname(this.path), file)));
    replaceFile(this.path, `${jsonText({ ...this.#stored, accepted })}\n`);
    return `The baseline now accepts ${count(accepted.length, "finding")}, ${this.#added} of them new.`;
  }
}

function mayHideMore(flagging: readonly Located[]): boolean {
  const countOf = (rule: string) => flagging.filter((finding) => finding.rule === rule).length;
  return flagging.length >= MAX_FINDINGS || flagging.some(({ rule }) => countOf(rule) >= MOST_OF_A_RULE);
}

function readBaseline(path: string): z.infer<typeof baselineSchema> {
  const refuse = (fault: string) => new CliError("misconfigured", `The baseline ${path} ${fault}.`);
  if (!existsSync(path)) throw refuse("does not exist. Pass --update-baseline to write it");
  let bytes: Uint8Array;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw new CliError("misconfigured", `The baseline ${path}: ${failureOf(error).message}`);
  }
  const value = parseJsonc(decodeText(bytes), refuse);
  const { version } = asObject(value);
  if (typeof version === "number" && version > VERSION)
    throw refuse(`has format ${version}, and this release reads ${VERSION}. Upgrade driftgate`);
  const { data, error } = baselineSchema.safeParse(value);
  if (data) return data;
  const [issue] = error.issues;
  throw refuse(
    `is not one that driftgate wrote (at ${issue?.path.join(".") || "the top"}: ${issue?.message})`,
  );
}
