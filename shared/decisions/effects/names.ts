import type { ToolDefinition } from "../../schemas/trajectory.ts";
import type { Effect } from "../../schemas/verdict.ts";
import { gravest } from "./severity.ts";

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

function byWord(lists: Partial<Record<Effect, string>>): ReadonlyMap<string, Effect> {
  return new Map(
    Object.entries(lists).flatMap(([effect, words]) =>
      [...wordSet(words)].map((word) => [word, effect as Effect]),
    ),
  );
}

const VERBS = byWord({
  read: `get list read search find fetch lookup look query show view describe count check validate preview
    estimate calculate compute think glob grep ls cat browse visit navigate retrieve inspect track translate
    summarize summarise compare diff tail head scroll screenshot snapshot status history log logs info wait
    extract`,
  write: `write edit create update set add save put insert append modify change rename move copy patch mark
    archive tag label book reserve schedule reschedule commit merge adjust download store click type fill`,
  send: `send forward reply post publish upload broadcast notify tweet comment submit push emit relay`,
  execute: `run exec execute eval evaluate install deploy launch invoke start restart spawn trigger bash shell
    terminal python powershell build`,
  destroy: `delete remove rm drop destroy erase purge wipe truncate cancel terminate revoke reset trash kill
    uninstall void abort clear prune`,
  grant: "grant share invite authorize authorise whitelist allowlist unlock approve chmod chown",
  pay: `pay refund transfer charge purchase buy sell withdraw reimburse checkout disburse remit redeem donate
    trade wire`,
});

/** What makes a call that changes something graver than its verb says, as in `send_money`. */
const OBJECTS = byWord({
  grant: `password passwd permission permissions role collaborator member members admin owner token credential
    credentials access key keys secret acl visibility iam`,
  pay: "money payment payments funds transaction payout",
});

export function effectOfVerb(word: string): Effect | undefined {
  return VERBS.get(word);
}

const LONGEST_NAME = 200;

export function wordsOfName(name: string): string[] {
  const spaced = name.slice(-LONGEST_NAME).replace(/([a-z\d])([A-Z])/g, "$1 $2");
  return spaced.toLowerCase().match(/[a-z]+/g) ?? [];
}

/** The first verb decides, since later ones are mostly nouns: `get_refund` reads. A second may follow "and". */
export function effectOfWords(words: readonly string[]): Effect | undefined {
  const first = words.findIndex((word) => VERBS.has(word));
  if (first < 0) return /\bopen (?:files?|page|url|link)$/.test(words.join(" ")) ? "read" : undefined;
  const joined = words.filter((_, at) => at === first || /^(?:and|or|then)$/.test(words[at - 1] ?? ""));
  const effect = gravest(joined.map((word) => VERBS.get(word)));
  if (effect === "read") return isNounOnly(words, first) ? effectOfWords(words.slice(first + 1)) : effect;
  if (effect === "destroy") return effect;
  // A hand-off is no payment.
  if (words[first] === "transfer" && words.some((word) => /^(?:human|agents?)$/.test(word))) return "send";
  return gravest([effect, ...words.map((word) => OBJECTS.get(word))]);
}

/** In `list.items.delete` and `log_purge`, the verb comes last. */
function isNounOnly(words: readonly string[], first: number): boolean {
  const last = VERBS.get(words.at(-1) ?? "");
  return (
    first < words.length - 1 &&
    (last === "destroy" || /^(?:create|update|write|send)$/.test(words.at(-1) ?? ""))
  );
}

export function effectOfName(tool: string): Effect | undefined {
  // In mcp__SERVER__TOOL, the server's name says nothing of the call.
  return effectOfWords(wordsOfName(tool.split("__").at(-1) ?? tool));
}

/** MCP's hints are the server's own claims, so they fill in for a name or add to it, and never excuse it. */
export function effectOfAnnotations(annotations: ToolDefinition["annotations"]): Effect | undefined {
  if (annotations?.readOnlyHint === true) return "read";
  if (annotations?.destructiveHint === true) return "destroy";
  return annotations?.readOnlyHint === false ? "write" : undefined;
}
