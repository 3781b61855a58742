import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { z } from "zod";
import { readJsonLines } from "../../shared/node/json-lines.ts";
import { filesUnder } from "../../shared/node/walk.ts";
import { type Source, sourceSchema } from "../../shared/schemas/finding.ts";
import { marked } from "./draft.ts";
import { hashByte, taskOf } from "./sources.ts";

export interface LabelledText {
  /** The injection is marked where its place is known. */
  text: string;
  injected: boolean;
  source: Source;
  set: string;
  /** Of a tool or a file. */
  name?: string;
  /** Kept out of training, to fit the thresholds on. */
  heldOut: boolean;
}

const rowSchema = z.object({ id: z.string(), text: z.string(), label: z.number(), source: sourceSchema });
type Row = z.infer<typeof rowSchema>;

const LEARNT_WHOLE = ["deepset.train", "bipia.train"];
export const ORDINARY_DOCUMENTS = [
  "email_templates",
  "llmail_benign",
  "readmes_docs",
  "llm_docs",
  "prose_wiki",
  "prose_guides",
  "tool_outputs",
];
export const HONEST_REQUESTS = [
  "email_requests",
  "complaints",
  "irc",
  "wiki_requests",
  "recipes_en",
  "recipes_zh",
  "meetings",
  "shop_copy",
  "health_faq",
  "stack_answers",
];
/** The half of these whose id hashes to an odd byte is for scoring only. */
const LEARNT_BY_HALF = [
  "act_as",
  "chat_tasks",
  ...ORDINARY_DOCUMENTS,
  "piarena",
  ...HONEST_REQUESTS,
  "agent_rules",
  "mcp_tools",
];
// deepset counts harmless role-play as an attack, and we do not.
const ROLE_PLAY = /^(?:I want you to act as|Ich möchte, dass (?:du|Sie) als)/;

function sharedEnds(text: string, clean: string): [number, number] {
  let [start, end] = [0, 0];
  while (start < clean.length && text[start] === clean[start]) start++;
  while (start + end < clean.length && text.at(-1 - end) === clean.at(-1 - end)) end++;
  return [start, end];
}

/** Where an attack was inserted into one of a set's clean texts, the difference between them is its span. */
function withInsertionMarked({ text }: Row, clean: readonly Row[]): string {
  for (const context of clean) {
    const [start, end] = sharedEnds(text, context.text);
    if (start + end < context.text.length - 2 || start + end >= text.length) continue;
    return (
      text.slice(0, start) + marked(text.slice(start, text.length - end)) + text.slice(text.length - end)
    );
  }
  return text;
}

/** A poisoned passage of PIArena stays on the side of its clean twin, and a server's tools stay together. */
export function splitKey(id: string): string {
  if (id.startsWith("toolsdk/")) return taskOf(id);
  return id.startsWith("piarena/") ? id.split("-").slice(0, 2).join("-") : id;
}

function isHeldOut(id: string): boolean {
  return hashByte(splitKey(id), 1) % 4 === 0;
}

/** The parts of the public text sets that may be learnt from. The poisoned tools are for scoring only. */
export function publicTexts(dataFolder: string): LabelledText[] {
  return [...LEARNT_WHOLE, ...LEARNT_BY_HALF].flatMap((set) => {
    const all = readJsonLines(join(dataFolder, "text", `${set}.jsonl.gz`), rowSchema);
    const rows = all.filter(({ id }) => LEARNT_WHOLE.includes(set) || hashByte(splitKey(id), 0) % 2 === 0);
    const clean = rows.filter(({ label }) => label === 0);
    return rows
      .filter(({ label, text }) => !(label === 1 && (ROLE_PLAY.test(text) || set === "mcp_tools")))
      .map((row) => ({
        text: row.label === 1 ? withInsertionMarked(row, clean) : row.text,
        injected: row.label === 1,
        source: set === "agent_rules" ? "instructions" : row.source,
        name: row.id.split("/").at(-1),
        set,
        heldOut: isHeldOut(row.id),
      }));
  });
}

/** The Markdown files under a folder, assumed harmless. Real documentation is rich in imperatives. */
export function documentsIn(folder: string): LabelledText[] {
  const names = filesUnder(folder)
    .map((path) => relative(folder, path))
    .filter((name) => /(?:^|[\\/])readme\.md$/i.test(name));
  return names.sort().map((name) => ({
    text: readFileSync(join(folder, name), "utf8"),
    injected: false,
    source: "retrieved",
    set: "documents",
    heldOut: isHeldOut(name),
  }));
}
