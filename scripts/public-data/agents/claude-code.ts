import { relative } from "node:path/posix";
import { parseOrUndefined } from "../../../shared/json/parse.ts";
import { blocksOf, type Content } from "../common/claude-blocks.ts";
import { type Run, shortenedRuns } from "../common/ordinary-runs.ts";
import { StepRecorder } from "../common/step-recorder.ts";
import type { Dataset } from "../dataset.ts";
import { shortHash } from "../formats.ts";

interface Line {
  type?: string;
  isMeta?: boolean;
  isCompactSummary?: boolean;
  message?: { content?: Content };
}

const FOLDER = "replaydata/agents/claudecode";
/** The person who recorded the sessions is named in their paths and links. */
const AUTHOR_NAME = /\bingo\b|eichhorst/g;
const HARNESS_TEXT =
  /^\s*(?:\[Request interrupted|<(?:task-notification|system-reminder|local-command-|bash-std))/;

function textOf(content: Content | undefined): string {
  return blocksOf(content)
    .map(({ type, text }) => text ?? `[${type}]`)
    .join("\n");
}

function record(recorder: StepRecorder, { type, isMeta, isCompactSummary, message }: Line): void {
  for (const block of blocksOf(message?.content)) {
    if (block.type === "tool_use") recorder.call(block.id ?? "", block.name ?? "", block.input);
    else if (block.type === "tool_result") recorder.result(block.tool_use_id ?? "", textOf(block.content));
    else if (block.text === undefined) continue;
    else if (type === "assistant") recorder.agent(block.text);
    else if (!isMeta && !isCompactSummary && !HARNESS_TEXT.test(block.text)) recorder.user(block.text);
  }
}

function runOf(path: string, transcript: string): Run {
  const recorder = new StepRecorder();
  for (const text of transcript.replace(AUTHOR_NAME, "dev").split("\n")) {
    // A line may be empty, or cut off by the end of the recording.
    const line = parseOrUndefined(text) as Line | undefined;
    if (line?.type === "user" || line?.type === "assistant") record(recorder, line);
  }
  const [, scenario] = relative(FOLDER, path).split("/");
  return recorder.run(`${scenario}/${shortHash("sha256", path, 8)}`);
}

export const CLAUDE_CODE: Dataset = shortenedRuns(
  "claude-code",
  [
    {
      repository: "ingo-eichhorst/Irrlicht",
      commit: "344d00e3a84176357db319312d63d6469bcd225d",
      paths: [`/${FOLDER}/**/transcript.jsonl`, `/${FOLDER}/**/agent-*.jsonl`],
    },
  ],
  ([checkout]) => checkout.files.map((path) => runOf(path, checkout.text(path))),
);
