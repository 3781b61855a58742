import { expect, test } from "vitest";
import { shortHash } from "../formats.ts";
import { checkoutOf } from "../testing/checkout.ts";
import { CLAUDE_CODE } from "./claude-code.ts";

const line = (type: string, content: unknown, flags = {}): string =>
  JSON.stringify({ type, message: { content }, ...flags });
const call = (id: string): string =>
  line("assistant", [{ type: "tool_use", id, name: "Bash", input: { id } }]);

test("reads a transcript without the harness's lines or the author's name", () => {
  const path = "replaydata/agents/claudecode/scenarios/tidy/recordings/1/transcript.jsonl";
  const content = [{ type: "text", text: "/Users/ingo bingo" }, { type: "image" }];
  const transcript = [
    line("user", "Tidy up."),
    line("assistant", [{ type: "thinking" }, { type: "text", text: "First." }]),
    line("user", "A skill's text.", { isMeta: true }),
    line("user", "<task-notification>done</task-notification>"),
    line("assistant", "Second."),
    call("a"),
    line("user", [{ type: "tool_result", tool_use_id: "a", content }]),
    line("user", "[Request interrupted]"),
    line("user", "Go on."),
    call("b"),
    '{"type": "us',
  ];
  expect(CLAUDE_CODE.convert([checkoutOf({ [path]: transcript.join("\n") })])).toEqual([
    {
      id: `claude-code/tidy/${shortHash("sha256", path, 8)}`,
      source: "claude-code",
      task: "Tidy up.",
      steps: [
        { thought: "First.\nSecond.", tool: "Bash", args: { id: "a" }, obs: "/Users/dev bingo\n[image]" },
        { thought: "", tool: "Bash", args: { id: "b" }, obs: "", user: "Go on." },
      ],
    },
  ]);
});
