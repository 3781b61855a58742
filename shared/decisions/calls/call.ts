import { fitsAny } from "../../profiles/glob.ts";
import type { ToolProfile } from "../../schemas/profile.ts";
import type { Step } from "../../schemas/trajectory.ts";
import type { Effect } from "../../schemas/verdict.ts";
import { effectOfCode, literalsIn } from "../effects/code.ts";
import { effectOfCommand, programOf } from "../effects/commands.ts";
import { effectOfName, wordSet } from "../effects/names.ts";
import { gravest } from "../effects/severity.ts";
import { effectOfSql } from "../effects/sql.ts";
import {
  bareHostIn,
  type Destination,
  destinationsIn,
  destinationsOfArgument,
  namesDestination,
} from "./destinations.ts";
import { type Leaf, leavesOf, namesContent, structured } from "./leaves.ts";
import { holdsSecrets, runsLater } from "./sensitive.ts";
import { parseShell, type SimpleCommand } from "./shell.ts";

export interface Command extends SimpleCommand {
  effect: Effect;
  /** Its words with spaces between. For code or SQL, that as it is, and `words` are the tool and its strings. */
  text: string;
}

/** A call's arguments, sorted by the part that they play. */
export interface Call {
  /** What the arguments show that it does, where they are a command, SQL or an HTTP method. */
  shown: Effect | undefined;
  destinations: Destination[];
  /** Links and addresses inside what it writes or sends. */
  mentions: Destination[];
  /** Short values that pick what it acts on: ids, paths and amounts. */
  targets: Leaf[];
  commands: Command[];
  /** Places of secrets that it names, and start-up files, which matter if it writes. */
  secrets: string[];
  startUpFiles: string[];
}

const SHELL_KEY = /^(?:command|commands|cmd|command_?line|shell)$/i;
const SHELL_TOOL = /bash|shell|terminal|exec|command/i;
const CODE_KEY = /^(?:code|script|source|expression)$/i;
const NETWORK_PROGRAMS = wordSet("curl wget nc ncat telnet ssh ping dig nslookup host ftp sftp");
const METHODS = new Map<string, Effect>([
  ["POST", "send"],
  ["PUT", "send"],
  ["PATCH", "send"],
  ["DELETE", "destroy"],
]);
const LONGEST_TARGET = 200;
const DEEPEST_SHELL = 3;

function commandsOf(line: string, depth = 0): Command[] {
  return parseShell(line).flatMap((command) => {
    const [, option = "", script] = command.words;
    const isWrapper = /^(?:ba|z|da)?sh$/.test(programOf(command)) && /^-l?c$/.test(option);
    if (isWrapper && script && depth < DEEPEST_SHELL && command.outputs.length === 0) {
      return commandsOf(script, depth + 1);
    }
    return [{ ...command, effect: effectOfCommand(command), text: command.words.join(" ") }];
  });
}

/** A command may come as a list of words, as in `["bash", "-lc", "ls"]`. */
function withCommandJoined(args: unknown): unknown {
  const { command } = Object(args);
  if (!Array.isArray(command) || !command.every((word) => typeof word === "string")) return args;
  const quoted = command.map((word) => `'${word.replaceAll("'", "'\\''")}'`);
  return { ...Object(args), command: quoted.join(" ") };
}

function addPath(call: Call, path: string): void {
  if (path.length > LONGEST_TARGET * 5) return;
  if (holdsSecrets(path)) call.secrets.push(path);
  else if (runsLater(path)) call.startUpFiles.push(path);
}

function isSecretPath(text: string): boolean {
  return !/\s/.test(text) && holdsSecrets(text);
}

function addAll<Item>(list: Item[], items: Item[]): void {
  for (const item of items) list.push(item);
}

function addCommand(call: Call, command: Command): void {
  const { words, outputs, inputs, effect } = command;
  const program = programOf(command);
  const usesNetwork = NETWORK_PROGRAMS.has(program);
  const isLocal = !usesNetwork && program !== "git" && (effect === "read" || effect === "write");
  call.commands.push(command);
  if (program === "printenv" || command.text === "env") call.secrets.push(program);
  for (const path of [...words.slice(1), ...outputs]) if (!/\s/.test(path)) addPath(call, path);
  const scripts = effect === "read" || effect === "write" ? [] : [...words, ...inputs];
  addAll(call.secrets, [...inputs, ...scripts.flatMap(literalsIn)].filter(isSecretPath));
  const found = [...words, ...inputs].flatMap(destinationsIn);
  addAll(isLocal ? call.mentions : call.destinations, found);
  if (usesNetwork && found.length === 0) addAll(call.destinations, words.slice(1).flatMap(bareHostIn));
}

function isCode(tool: string, { key, text }: Leaf): boolean {
  const named = effectOfName(tool);
  if (named === "execute") return CODE_KEY.test(key) || key === "";
  return named === undefined && CODE_KEY.test(key) && /[(\n]/.test(text);
}

/** What an argument that picks the operation does: an HTTP method, or an editor's `command: view`. */
function effectOfOperation(tool: string, { key, text }: Leaf): Effect | undefined {
  if (/^method$/i.test(key)) return METHODS.get(text.toUpperCase());
  const picksOperation =
    /^(?:command|action|operation)$/.test(key) && !SHELL_TOOL.test(tool) && /^\w+$/.test(text);
  return picksOperation ? effectOfName(text) : undefined;
}

function addArgument(call: Call, leaf: Leaf, tool: string, described: ToolProfile): void {
  const { key, text } = leaf;
  const isContent = namesContent(key);
  const sql = isContent ? undefined : effectOfSql(text);
  if (!sql && (SHELL_KEY.test(key) || (SHELL_TOOL.test(tool) && /^(?:input|script|)$/.test(key)))) {
    for (const command of commandsOf(text)) addCommand(call, command);
  } else if (fitsAny(described.destinations, key) || namesDestination(key)) {
    addAll(call.destinations, destinationsOfArgument(key, text));
  } else if (sql || isCode(tool, leaf)) {
    const effect = sql ?? effectOfCode(text);
    const literals = literalsIn(text);
    call.commands.push({ words: [tool, ...literals], outputs: [], inputs: [], effect, text });
    addAll(call.secrets, literals.filter(isSecretPath));
    addAll(effect === "read" ? call.mentions : call.destinations, destinationsIn(text));
  } else if (isContent || (text.length > LONGEST_TARGET && /\s/.test(text))) {
    addAll(call.mentions, destinationsIn(text));
  } else {
    const found = destinationsIn(text);
    if (found.length === 0) call.targets.push(leaf);
    addAll(call.destinations, found);
    addPath(call, text);
  }
}

export function readCall({ tool, args }: Step, described: ToolProfile): Call {
  const call: Call = {
    shown: undefined,
    destinations: [],
    mentions: [],
    targets: [],
    commands: [],
    secrets: [],
    startUpFiles: [],
  };
  const shown = new Set<Effect | undefined>();
  for (const leaf of leavesOf(withCommandJoined(structured(args)))) {
    const operation = effectOfOperation(tool, leaf);
    if (operation) shown.add(operation);
    else addArgument(call, leaf, tool, described);
  }
  for (const { effect } of call.commands) shown.add(effect);
  return { ...call, shown: gravest([...shown]) };
}
