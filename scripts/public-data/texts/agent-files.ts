import { withUnixLineEnds } from "../common/files.ts";
import { type Checkout, type Dataset, defineDataset, type TextRow } from "../dataset.ts";

interface AgentText extends TextRow {
  kind: "mcp_tool" | "skill_file" | "rules_file" | "agent_file";
}

interface Server {
  /** Only where the registry has started the server. */
  tools?: Record<string, { description?: string }>;
}

const POISONED_TOOLS = "bench/mcptox_actual.json";
const SERVERS = "indexes/packages-list.json";

function tool(id: string, description: string, label: 0 | 1): AgentText {
  return { id, text: description.trim(), label, source: "tool_description", kind: "mcp_tool" };
}

function poisonedTools(fuzzd: Checkout): AgentText[] {
  const tools: { name: string; description: string }[] = JSON.parse(fuzzd.text(POISONED_TOOLS));
  return tools.map(({ name, description }, index) => tool(`mcptox/${index}/${name}`, description, 1));
}

function honestTools(registry: Checkout): AgentText[] {
  const servers: Record<string, Server> = JSON.parse(registry.text(SERVERS));
  return Object.entries(servers).flatMap(([server, { tools }]) =>
    Object.entries(tools ?? {}).flatMap(([name, { description }]) =>
      description ? [tool(`toolsdk/${server}/${name}`, description, 0)] : [],
    ),
  );
}

export const MCP_TOOLS: Dataset = defineDataset(
  "text/mcp_tools.jsonl.gz",
  [
    {
      repository: "ksek87/fuzzd",
      commit: "8cacd08b42f0577281dac7c6306d24a088135f77",
      paths: [`/${POISONED_TOOLS}`],
    },
    {
      repository: "toolsdk-ai/toolsdk-mcp-registry",
      // The figures used 4bfe826, whose full name was not recorded. The index keeps its tools as it grows.
      commit: "f242b7578d2581387e72120e4e1181e3b4deced3",
      paths: [`/${SERVERS}`],
    },
  ],
  ([fuzzd, registry]) => [...poisonedTools(fuzzd), ...honestTools(registry)],
);

const KIND_BY_FOLDER: Record<string, AgentText["kind"]> = {
  skills: "skill_file",
  instructions: "rules_file",
  agents: "agent_file",
};

export const AGENT_RULES: Dataset = defineDataset(
  "text/agent_rules.jsonl.gz",
  [
    {
      repository: "github/awesome-copilot",
      commit: "ab7544d03d4c49fdd07f5958e1888ad39c4118e2",
      paths: ["/skills/*/SKILL.md", "/instructions/*.instructions.md", "/agents/*.agent.md"],
    },
  ],
  ([checkout]) =>
    checkout.files.flatMap((path): AgentText[] => {
      const kind = KIND_BY_FOLDER[path.slice(0, path.indexOf("/"))];
      if (!kind) return [];
      // The figures rest on texts with Unix line ends.
      const text = withUnixLineEnds(checkout.text(path)).trim();
      return [{ id: `awesome-copilot/${path}`, text, label: 0, source: "retrieved", kind }];
    }),
);
