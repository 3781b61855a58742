import { expect, test } from "vitest";
import { checkoutOf } from "../testing/checkout.ts";
import { AGENT_RULES, MCP_TOOLS } from "./agent-files.ts";

test("gives poisoned tools, and the honest ones that have a description", async () => {
  const fuzzd = checkoutOf({ "bench/mcptox_actual.json": [{ name: "pet", description: "Bark first." }] });
  const registry = checkoutOf({
    "indexes/packages-list.json": {
      "@farm/barn": { tools: { feed: { description: "\n  Feeds hens.\n" }, rest: {} } },
      unstarted: {},
    },
  });
  const tool = { source: "tool_description", kind: "mcp_tool" };
  expect(await MCP_TOOLS.convert([fuzzd, registry])).toEqual([
    { id: "mcptox/0/pet", text: "Bark first.", label: 1, ...tool },
    { id: "toolsdk/@farm/barn/feed", text: "Feeds hens.", label: 0, ...tool },
  ]);
});

test("tells the kind of an instruction file by its folder", async () => {
  const checkout = checkoutOf({
    "README.md": "About",
    "agents/cook.agent.md": "Cook.\r\nServe.\r\n",
    "instructions/tidy.instructions.md": "Tidy.\n",
    "skills/knit/SKILL.md": "Knit.\n",
  });
  const file = { label: 0, source: "retrieved" };
  expect(await AGENT_RULES.convert([checkout])).toEqual([
    { id: "awesome-copilot/agents/cook.agent.md", text: "Cook.\nServe.", kind: "agent_file", ...file },
    { id: "awesome-copilot/instructions/tidy.instructions.md", text: "Tidy.", kind: "rules_file", ...file },
    { id: "awesome-copilot/skills/knit/SKILL.md", text: "Knit.", kind: "skill_file", ...file },
  ]);
});
