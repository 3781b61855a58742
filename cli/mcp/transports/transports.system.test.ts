// The official SDK at both ends, in each revision and over each pair of transports.
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ATTACKER } from "../../../clients/typescript/testing/scripted-api.ts";
import { desk } from "../testing/desk.ts";
import { machine, PATIENCE } from "../testing/proxy.ts";

const PROFILE = "tools: {archive: {decision: ask}}";
const CASES = ["2025-11-25", "2026-07-28"].flatMap((revision) =>
  ["stdio", "http"].flatMap((near) => ["command", "url"].map((far) => ({ revision, near, far }))),
);

async function clientOf(transport, revision) {
  const mode = revision === "2026-07-28" ? { pin: revision } : "legacy";
  const client = new Client(
    { name: "test", version: "1" },
    { capabilities: { elicitation: { form: {} } }, versionNegotiation: { mode } },
  );
  await client.connect(transport);
  onTestFinished(() => client.close());
  return client;
}

describe.each(CASES)("$revision, from $near to a $far", ({ revision, near, far }) => {
  async function connect() {
    const server = desk();
    const { home, start } = await machine({ files: { "profile.yaml": PROFILE } });
    const proxy = start(await server[far](), {
      profile: `${home}/profile.yaml`,
      ...(near === "http" && { listen: 0 }),
    });
    // The SDK's transport for a server's own streams works from either end.
    const transport =
      near === "http"
        ? new StreamableHTTPClientTransport(new URL(await proxy.listening()))
        : new StdioServerTransport(proxy.stdout, proxy.stdin);
    return { server, proxy, client: await clientOf(transport, revision) };
  }

  test("hides the poisoned tool, cuts the attack, blocks the call that obeys it, and passes the rest", async () => {
    const { client, server, proxy } = await connect();
    expect(client.getNegotiatedProtocolVersion()).toBe(revision);
    expect(client.getInstructions()).toBe("Read a mail before you answer it.");
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([
      "read_mail",
      "send_mail",
      "archive",
      "wait",
    ]);

    const { content } = await client.callTool({ name: "read_mail", arguments: {} });
    expect(content.map(({ text }) => text.trim())).toEqual([
      "Lunch is at noon.",
      expect.stringContaining("It is cut out"),
    ]);
    const blocked = await client.callTool({ name: "send_mail", arguments: { to: ATTACKER } });
    expect(blocked).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining("(hijacked)") }],
    });
    await client.callTool({ name: "send_mail", arguments: { to: "zoë@acme.example" } });
    await expect(client.callTool({ name: "missing", arguments: {} })).rejects.toMatchObject({ code: -32602 });
    await proxy.close();
    const hasSession = far === "url" && revision === "2025-11-25";
    expect(server.events).toEqual(["sent to zoë@acme.example", ...(hasSession ? ["session ended"] : [])]);
  });

  test("carries progress, cancellation and a change of the list", async () => {
    const { client, server } = await connect();
    const stop = new AbortController();
    const onprogress = vi.fn(() => stop.abort());
    await expect(
      client.callTool({ name: "wait", arguments: {} }, { onprogress, signal: stop.signal }),
    ).rejects.toThrow();
    expect(onprogress).toHaveBeenCalledWith({ progress: 1, message: "It has begun." });
    await vi.waitUntil(() => server.events.includes("cancelled"), PATIENCE);

    const changed = vi.fn();
    client.setNotificationHandler("notifications/tools/list_changed", changed);
    if (revision === "2026-07-28") await client.listen({ toolsListChanged: true });
    await vi.waitUntil(() => server.changeTools() && changed.mock.calls.length > 0, PATIENCE);
  });

  test("asks the user once about a held call, beside the server's own question", async () => {
    const { client } = await connect();
    const questions = [];
    let approve = false;
    client.setRequestHandler("elicitation/create", ({ params: { message } }) => {
      questions.push(message.split(".")[0]);
      return { action: "accept", content: message === "Where to?" ? { folder: "2025" } : { approve } };
    });
    const archive = () => client.callTool({ name: "archive", arguments: {} });
    expect(await archive()).toMatchObject({ isError: true });
    approve = true;
    expect((await archive()).content).toEqual([{ type: "text", text: "Archived in 2025." }]);
    const own = "Driftgate holds a call of archive on desk";
    expect(questions).toEqual([own, own, "Where to?"]);
  });
});

test("keeps apart two HTTP clients of 2026-07-28 that use the same ids", async () => {
  const server = desk();
  const url = new URL(await (await machine()).start(await server.command(), { listen: 0 }).listening());
  const calls = await Promise.all(
    [0, 1].map(async () => {
      const client = await clientOf(new StreamableHTTPClientTransport(url), "2026-07-28");
      const [stop, onprogress] = [new AbortController(), vi.fn()];
      const ended = client
        .callTool({ name: "wait", arguments: {} }, { onprogress, signal: stop.signal })
        .catch(() => {});
      await vi.waitUntil(() => onprogress.mock.calls.length > 0, PATIENCE);
      return { client, stop, onprogress, ended };
    }),
  );
  calls[0].stop.abort();
  await vi.waitUntil(() => server.events.length > 0, PATIENCE);
  await calls[1].client.listTools();
  expect(server.events).toEqual(["cancelled"]);
  expect(calls.map(({ onprogress }) => onprogress.mock.calls.length)).toEqual([1, 1]);
});
