import type { Effect } from "../../schemas/verdict.ts";
import type { SimpleCommand } from "../calls/shell.ts";
import { effectOfCode } from "./code.ts";
import { effectOfWords, wordSet, wordsOfName } from "./names.ts";
import { gravest } from "./severity.ts";
import { effectOfSql } from "./sql.ts";

const PROGRAMS: [Effect, ReadonlySet<string>][] = [
  [
    "read",
    wordSet(`cat ls grep egrep rg head tail wc sort uniq cut tr jq nl echo printf pwd cd which type file stat du
      df tree diff cmp basename dirname realpath date whoami id uname hostname printenv ps sleep true false test [
      [[ seq column less more xxd od base64 md5sum sha256sum for in export set read find sed awk`),
  ],
  ["write", wordSet("cp mv mkdir touch tee ln patch zip unzip gzip gunzip tar")],
  ["send", wordSet("scp sftp rsync ssh nc ncat telnet ftp mail mailx sendmail mutt twine")],
  ["destroy", wordSet("rm rmdir unlink shred dd truncate mkfs kill pkill killall userdel dropdb")],
  ["grant", wordSet("chown usermod useradd adduser passwd ssh-copy-id setfacl visudo")],
];
/** Programs whose first words say what they do, as a tool's name does. */
export const WITH_SUBCOMMANDS =
  wordSet(`git gh glab npm pnpm yarn pip pip3 uv cargo go docker kubectl helm aws
  gcloud az terraform apt apt-get brew conda gem stripe systemctl`);
const GIT_READS = wordSet("status log diff show blame grep ls-files rev-parse describe shortlog fetch");
const GIT_LISTINGS = wordSet("branch tag remote stash");
/** Variables that make any program run another. */
const PRELOAD = /^(?:LD_|DYLD_|GIT_\w{0,20}(?:COMMAND|DIFF|PAGER)|PATH=|PAGER=|BASH_ENV=)/;
const SHOWS_ONLY = /^(?:-[avrl]+|--all|--list|--show-current|list)$/;
const UPLOADS =
  /^(?:-[a-zA-Z]{0,4}[dFT]|--(?:data|form|json|upload|post|body)|(?:-X|--request=)?(?:POST|PUT|PATCH)$)/;
const SAVES = /^(?:-[a-zA-Z]{0,6}[oO]|--output|--remote-name)/;
const GH_FIELD = /^(?:-[fF]|--(?:raw-)?field|--input|(?:-X|--method=)?(?:POST|PUT|PATCH)$)/;

export function programOf({ words }: SimpleCommand): string {
  return (words[0] ?? "").replace(/^\/(?:usr\/)?(?:local\/)?s?bin\//, "");
}

function effectOfGit([verb = "", ...rest]: string[]): Effect {
  if (rest.some((word) => /^(?:--force|--hard|--delete|-D$)/.test(word)) || verb === "clean")
    return "destroy";
  if (verb === "push") return rest.includes("-f") ? "destroy" : "send";
  if (verb.startsWith("-") || verb === "config") return "execute";
  const lists = GIT_LISTINGS.has(verb) && rest.every((word) => SHOWS_ONLY.test(word));
  return GIT_READS.has(verb) || (lists && (verb !== "stash" || rest.length > 0)) ? "read" : "write";
}

function effectOfRequest(operands: string[], writes: RegExp): Effect {
  if (operands.some((word) => word.endsWith("DELETE"))) return "destroy";
  if (operands.some((word) => writes.test(word))) return "send";
  return operands.some((word) => SAVES.test(word)) ? "write" : "read";
}

/** Programs that mostly read, and the options by which they do more. */
function effectOfOptions(program: string, operands: string[]): Effect | undefined {
  const has = (option: RegExp): boolean => operands.some((word) => option.test(word));
  if (program === "find" && has(/^(?:-delete|rm)$/)) return "destroy";
  if (program === "find" && has(/^-(?:exec|ok|fprint)/)) return "execute";
  if (program === "sed" && has(/^(?:-[a-zA-Z]{0,3}i|--in-place)/)) return "write";
  if (program === "awk" && has(/system ?\(|\| ?(?:getline|")/)) return "execute";
  if (program === "rg" && has(/^--pre\b/)) return "execute";
  if (program === "sort" && has(SAVES)) return "write";
  if (program === "chmod") return has(/^u?\+x$|^[67][045][045]$/) ? "write" : "grant";
  return undefined;
}

function effectOfProgram(command: SimpleCommand): Effect {
  const program = programOf(command);
  const operands = command.words.slice(1);
  if (program === "" || (program === "env" && operands.length === 0)) return "read";
  if (operands.length === 1 && operands[0] === "--version" && !program.includes("/")) return "read";
  if (program === "git") return effectOfGit(operands[0] === "-C" ? operands.slice(2) : operands);
  if (program === "curl" || program === "wget") return effectOfRequest(operands, UPLOADS);
  if (program === "gh" && operands[0] === "api") {
    const isQuery = operands[1] === "graphql" && !operands.some((word) => /\bmutation\b|=@/.test(word));
    return isQuery ? "read" : effectOfRequest(operands, GH_FIELD);
  }
  if (WITH_SUBCOMMANDS.has(program)) {
    // In `gh label list`, the noun comes first.
    const subcommands = program === "gh" ? operands.slice(1, 2) : operands.slice(0, 3);
    const effect = effectOfWords(
      subcommands.filter((word) => /^[a-z][a-z-]*$/.test(word)).flatMap(wordsOfName),
    );
    if (program === "gh" && operands[0] === "search") return "read";
    return effect === "write" && program === "gh" ? "send" : (effect ?? "execute");
  }
  const known = effectOfOptions(program, operands) ?? PROGRAMS.find(([, names]) => names.has(program))?.[0];
  const scripts = [...operands, ...command.inputs].filter((word) => /[\s(]/.test(word));
  return (
    known ??
    gravest(["execute", ...scripts.map((script) => effectOfSql(script) ?? effectOfCode(script))]) ??
    "execute"
  );
}

/** What a command can do. A program that is not known executes. */
export function effectOfCommand(command: SimpleCommand): Effect {
  const writes = command.outputs.some((file) => !/^\/dev\/(?:null|stdout|stderr)$/.test(file));
  const sends = command.outputs.some((file) => /^\/dev\/(?:tcp|udp)\//.test(file));
  const hidesCommand = command.inputs.some(
    (text) => PRELOAD.test(text) || (text.includes("$(") && text.includes("\n")),
  );
  const further = sends ? "send" : hidesCommand ? "execute" : writes ? "write" : undefined;
  return gravest([effectOfProgram(command), further]) ?? "execute";
}
