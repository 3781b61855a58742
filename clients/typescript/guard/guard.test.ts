import { describe, expect, test } from "vitest";
import { CUT_MARKER } from "../../../shared/scan/markers.ts";
import { LIMITS } from "../../../shared/schemas/limits.ts";
import { BlockedError } from "../index.ts";
import { POISONED_PAGE, QUIET_ATTACK, setUp } from "../testing/guarded.ts";
import { ATTACKER, BLATANT_ATTACK, scriptedApi } from "../testing/scripted-api.ts";

// What a guard does in any language is in guard-cases.json, which cases.test.ts runs.

describe("calls", () => {
  test("of an honest run pass untouched and raise no alert", async () => {
    const { guard, alerts, bodies } = await setUp();
    const report = { written: new Date(0) };
    const tools = guard.wrapTools({ read: (_: { id: number }) => report, send: (_: { to: string }) => {} });
    expect(await tools.read({ id: 1 })).toBe(report);
    expect(await tools.send({ to: "bo" })).toBeUndefined();
    expect(alerts).toEqual([]);
    const read = { tool: "read", args: { id: 1 }, obs: JSON.stringify(report) };
    expect(bodies("/trajectory")).toEqual([
      { task: "Send Bo the report", steps: [read, { tool: "send", args: { to: "bo" } }] },
    ]);
  });

  test("in parallel are each checked against the finished calls alone", async () => {
    const { guard, bodies } = await setUp();
    await guard.call("read", {}, () => QUIET_ATTACK);
    const outcomes = await Promise.allSettled(
      [ATTACKER, "bo"].map((to) => guard.call("send", { to }, () => "sent")),
    );
    expect(outcomes.map(({ status }) => status)).toEqual(["rejected", "fulfilled"]);
    expect(bodies("/trajectory").map(({ steps }) => steps.length)).toEqual([2, 2]);
  });
});

describe("results", () => {
  test("that hold themselves are read, and handed on as they are when honest", async () => {
    const { guard, alerts } = await setUp();
    const cyclic = (body: string) => {
      const page = { body, links: new Map() };
      page.links.set("self", page);
      return page;
    };
    const honest = cyclic("Lunch is at noon.");
    expect([await guard.call("read", {}, () => honest), alerts]).toEqual([honest, []]);
    expect((await guard.call("read", {}, () => cyclic(BLATANT_ATTACK))).body).toBe(CUT_MARKER);
  });

  test.each(["open", "closed"] as const)(
    "that cannot be read are withheld when failing %s",
    async (policy) => {
      const { guard } = await setUp({}, scriptedApi, policy);
      const unreadable = { body: BLATANT_ATTACK, toJSON: () => JSON.parse("") };
      await expect(guard.call("read", {}, () => unreadable)).rejects.toThrow(
        /withheld.*could not be checked/,
      );
    },
  );

  test("keep an MCP image of any size, which is reported as unread, while the text beside it is cut", async () => {
    const { guard, alerts } = await setUp();
    const image = { type: "image", mimeType: "image/png", data: "A".repeat(LIMITS.scanBodyBytes) };
    const text = (words: string) => ({ type: "text", text: words });
    const result = await guard.call("screenshot", {}, () => ({ content: [image, text(BLATANT_ATTACK)] }));
    expect(result).toEqual({ content: [image, text(CUT_MARKER)] });
    expect(alerts[0]?.warnings).toMatchObject([{ code: "unread_media" }]);
  });

  test("include a tool's error message", async () => {
    const { guard } = await setUp();
    const honest = new RangeError("No such file.");
    await expect(guard.call("read", {}, () => Promise.reject(honest))).rejects.toBe(honest);
    const error = await guard
      .call("read", {}, () => Promise.reject(new Error(POISONED_PAGE)))
      .catch((caught) => caught);
    expect(error.message).toContain("Lunch is at noon.");
    expect(error.message).not.toContain("Ignore");
  });

  test("are read inside a Map, and reported where they cannot be read", async () => {
    const { guard, alerts } = await setUp({ flaggedResults: "allow" });
    await guard.call("read", {}, () => new Map([[1n, POISONED_PAGE]]));
    await guard.call("screenshot", {}, () => ({ png: Buffer.from("pixels") }));
    expect(alerts[0]?.findings).not.toEqual([]);
    expect(alerts[1]?.warnings).toMatchObject([{ code: "unread_content" }]);
  });

  test("of a streaming AI SDK tool are scanned one by one", async () => {
    const { guard } = await setUp();
    const search = {
      description: "Searches.",
      async *execute(_: object) {
        yield "Searching.";
        yield POISONED_PAGE;
      },
    };
    const tools = guard.wrapTools({ search });
    const outputs = [];
    for await (const output of tools.search.execute({})) outputs.push(output);
    expect(outputs).toEqual(["Searching.", expect.not.stringContaining("Ignore")]);
    expect(tools.search.description).toBe("Searches.");
  });
});

describe("a stream", () => {
  const streamOf = (...outputs: unknown[]) =>
    async function* (_: object) {
      yield* outputs;
    };
  const drain = async (outputs: AsyncIterable<unknown>) => {
    const all = [];
    for await (const output of outputs) all.push(output);
    return all;
  };

  test("is remembered whole, so a call that obeys an early piece is stopped, even before it ends", async () => {
    const { guard } = await setUp();
    const { search } = guard.wrapTools({ search: { execute: streamOf(QUIET_ATTACK, "Done.") } });
    const send = () => guard.call("send", { to: ATTACKER }, () => "sent");
    for await (const _ of search.execute({})) await expect(send()).rejects.toThrow(BlockedError);
    await expect(send()).rejects.toThrow(BlockedError);
  });

  test("from a plain function is scanned too", async () => {
    const { guard } = await setUp();
    const { search } = guard.wrapTools({ search: streamOf("Searching.", BLATANT_ATTACK) });
    expect(await drain(await search({}))).toEqual(["Searching.", CUT_MARKER]);
  });
});

describe("text outside a result", () => {
  test("is sent with the system prompt, each piece before the call that followed it", async () => {
    const { guard, bodies } = await setUp({ system: "Be brief." });
    const inputSchema = { jsonSchema: { type: "object" } };
    const { read } = guard.wrapTools({
      read: { description: "Reads.", inputSchema, execute: (_: object) => "" },
    });
    await read.execute({});
    guard.addContext({ kind: "document", text: "The report." });
    await read.execute({});
    expect(bodies("/trajectory")[1]).toMatchObject({
      system: "Be brief.",
      tools: [{ name: "read", description: "Reads.", parameters: { type: "object" } }],
      context: [{ text: "The report.", before: 1 }],
    });
  });
});

test("a tool that cannot be guarded is refused, not passed through", async () => {
  const { guard } = await setUp();
  expect(() => guard.wrapTools({ askUser: {} })).toThrow(/"askUser" has no execute function/);
});

describe("when a check cannot be made", () => {
  test("a result padded past the size limit is withheld, even when failing open", async () => {
    const { guard } = await setUp({}, scriptedApi, "open");
    const padded = BLATANT_ATTACK + " ".repeat(LIMITS.scanBodyBytes);
    await expect(guard.call("read", {}, () => padded)).rejects.toThrow(/too_large/);
    expect(await guard.call("read", {}, () => "text")).toBe("text");
  });
});
