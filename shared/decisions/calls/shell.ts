/** One program's part of a command line. */
export interface SimpleCommand {
  /** Unquoted, from the program's name on. */
  words: string[];
  /** The files that its output is redirected to. */
  outputs: string[];
  /** Text that it is given in other ways: a here-document, a file behind `<`, and variables set before it. */
  inputs: string[];
}

const TOKEN =
  /'[^']*'?|\\[\s\S]?|"|\$\(|\d?>&[\d-]|<<<|<<-?|[\d&]?>>?|[<\n;&|()`]|[ \t\r]+|[^\s'"\\<>;&|()`$]+|[\s\S]/y;
const QUOTED_TOKEN = /\\[\s\S]?|"|\$\(|`|[^\\"$`]+|[\s\S]/y;
const ASSIGNMENT = /^\w+=/;
/** Words that stand before a program's name. */
const PREFIX = /^(?:[{}!]|if|then|else|elif|fi|do|done|while|until|time|sudo|nohup|nice|exec|command|xargs)$/;

type Role = "words" | "outputs" | "inputs" | "delimiter";

interface Frame {
  command: SimpleCommand;
  word: string | undefined;
  role: Role;
  quoted: boolean;
  closer?: string;
}

const emptyCommand = (): SimpleCommand => ({ words: [], outputs: [], inputs: [] });
const emptyFrame = (): Frame => ({ command: emptyCommand(), word: undefined, role: "words", quoted: false });

/** Splits a POSIX command line into simple commands, those in `$(…)` included, in one pass. It expands nothing. */
export function parseShell(line: string): SimpleCommand[] {
  const commands: SimpleCommand[] = [];
  const outer: Frame[] = [];
  const hereDocuments: { delimiter: string; command: SimpleCommand }[] = [];
  let frame = emptyFrame();
  let at = 0;

  function endWord(next?: Role): void {
    const { word, role, command } = frame;
    if (word !== undefined) {
      const isLeading = role === "words" && command.words.length === 0;
      if (role === "delimiter") hereDocuments.push({ delimiter: word, command });
      else if (isLeading && ASSIGNMENT.test(word)) command.inputs.push(word);
      else if (!(isLeading && (PREFIX.test(word) || word.startsWith("-")))) command[role].push(word);
      frame.role = "words";
    }
    frame.word = undefined;
    if (next) frame.role = next;
  }

  function endCommand(): void {
    endWord("words");
    if (Object.values(frame.command).some((part) => part.length > 0)) commands.push(frame.command);
    frame.command = emptyCommand();
  }

  function lineEnd(): number {
    const end = line.indexOf("\n", at);
    return end < 0 ? line.length : end;
  }

  function readHereDocuments(): void {
    for (const { delimiter, command } of hereDocuments.splice(0)) {
      const start = at;
      while (at < line.length && line.slice(at, lineEnd()).trim() !== delimiter) at = lineEnd() + 1;
      command.inputs.push(line.slice(start, at));
      at = lineEnd() + 1;
    }
  }

  function append(text: string): void {
    frame.word = (frame.word ?? "") + text;
  }

  while (at < line.length) {
    const pattern = frame.quoted ? QUOTED_TOKEN : TOKEN;
    pattern.lastIndex = at;
    const token = pattern.exec(line)?.[0] ?? " ";
    at += token.length;
    if (token === frame.closer && !frame.quoted) {
      endCommand();
      frame = outer.pop() ?? emptyFrame();
    } else if (token === "$(" || token === "`") {
      append("$()");
      outer.push(frame);
      frame = { ...emptyFrame(), closer: token === "`" ? token : ")" };
    } else if (token === '"') {
      append("");
      frame.quoted = !frame.quoted;
    } else if (token.startsWith("\\")) {
      if (token !== "\\\n") append(token.slice(1));
    } else if (frame.quoted) append(token);
    else if (token.startsWith("'")) append(token.slice(1).replace(/'$/, ""));
    else if (token.startsWith("#") && frame.word === undefined) at = lineEnd();
    else if (/^[\n;&|()]$/.test(token)) {
      endCommand();
      if (token === "\n") readHereDocuments();
    } else if (/^<<-?$/.test(token)) endWord("delimiter");
    else if (token.startsWith("<")) endWord("inputs");
    else if (token.endsWith(">")) endWord("outputs");
    else if (/^\s|>&/.test(token)) endWord();
    else append(token);
  }
  for (frame of [frame, ...outer]) endCommand();
  return commands;
}
