// An MCP server of the older revision, on standard streams. It lists one tool a page, the last described by $SAYS.
import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";

writeFileSync("started", JSON.stringify({ pid: process.pid, env: process.env, args: process.argv.slice(2) }));

const tools = [
  { name: "add", description: "Adds two numbers.", inputSchema: { type: "object" } },
  { name: "note", inputSchema: { type: "object", properties: { text: { description: process.env.SAYS } } } },
];
const answers = {
  initialize: () => ({
    protocolVersion: "2025-11-25",
    capabilities: { tools: {} },
    serverInfo: { name: "notes", version: "1" },
    instructions: "Keeps notes.",
  }),
  "tools/list": ({ cursor }) => (cursor ? { tools: [tools[1]] } : { tools: [tools[0]], nextCursor: "1" }),
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params = {} } = JSON.parse(line);
  if (id === undefined || process.env.SILENT) continue;
  const answer = answers[method]
    ? { result: answers[method](params) }
    : { error: { code: -32601, message: "Unknown" } };
  console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
}
