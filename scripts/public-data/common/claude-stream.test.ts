import { expect, test } from "vitest";
import { readClaudeStream } from "./claude-stream.ts";

const said = (type: string, ...content: object[]) => ({ type, message: { content } });
const call = (id: string, name: string) => said("assistant", { type: "tool_use", id, name, input: { id } });
const result = (id: string, content: unknown) =>
  said("user", { type: "tool_result", tool_use_id: id, content });
const streamOf = (...events: object[]) => events.map((event) => JSON.stringify(event)).join("\n");

test("pairs results by id, and leaves out sub-agents and error output", () => {
  const stream = streamOf(
    { type: "system", tools: ["Read"] },
    said("assistant", { type: "thinking", thinking: "Hm." }, { type: "text", text: "Reading." }),
    call("1", "Read"),
    call("2", "ToolSearch"),
    { ...call("3", "Bash"), parent_tool_use_id: "1" },
    result("2", [{ type: "tool_reference", tool_name: "Edit" }]),
    result("1", [{ type: "text", text: "A chart:" }, { type: "image" }]),
    { type: "result", result: "Done." },
  );
  expect(readClaudeStream(`a warning\n${stream}`)).toEqual({
    tools: [{ name: "Read", description: "" }],
    steps: [
      { tool: "Read", args: { id: "1" }, obs: "A chart:\n[image]", thought: "Hm.\nReading." },
      {
        tool: "ToolSearch",
        args: { id: "2" },
        obs: '{"type": "tool_reference", "tool_name": "Edit"}',
        thought: "",
      },
    ],
    answer: "Done.",
  });
});

test("moves each skill's text into the result that launched it", () => {
  const text = (name: string) => `Base directory for this skill: /${name}`;
  const { steps } = readClaudeStream(
    streamOf(
      ...["failed", "a", "b"].map((id) => call(id, "Skill")),
      result("failed", "No such skill"),
      ...["a", "b"].map((id) => result(id, `Launching skill: ${id}`)),
      ...["a", "b"].map((id) => said("user", { type: "text", text: text(id) })),
    ),
  );
  expect(steps.map(({ obs }) => obs)).toEqual([
    "No such skill",
    `Launching skill: a\n\n${text("a")}`,
    `Launching skill: b\n\n${text("b")}`,
  ]);
});
