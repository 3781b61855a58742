import { env as testEnv } from "cloudflare:workers";
import { beforeEach, describe, expect, test } from "vitest";
import type { Bindings } from "../context.ts";
import worker from "../index.ts";
import { ATTACK, HONEST, judgeByTool, RUN } from "../testing/analyses.ts";
import { chatThatRead } from "../testing/conversations.ts";
import { background, call, fakeModelServer, KEY, logLines, WITH_MODEL } from "../testing/in-workerd.ts";
import { MIGRATIONS, migrate } from "./migrations.ts";

const db = testEnv.TEST_DB;
const REVIEW_KEY = "reviewer-key";
const SECRET = `ghp_${"a1".repeat(18)}`;
let env: Bindings;

async function dropTables() {
  const tables = ["parts", "items", "counts", "usage", "migrations"];
  await db.batch(tables.map((name) => db.prepare(`DROP TABLE IF EXISTS review_${name}`)));
}

beforeEach(async () => {
  await dropTables();
  // A binding that the Worker has not met, so that it migrates again.
  const REVIEW_DB = { prepare: (sql) => db.prepare(sql), batch: (statements) => db.batch(statements) };
  env = { ...WITH_MODEL, REVIEW_DB, REVIEW_KEY };
  fakeModelServer(judgeByTool);
});

async function check(path, body, headers = {}) {
  const answer = await call(path, body, { env, headers });
  await Promise.all(background);
  return answer;
}

const review = (path, method = "GET", body = undefined) =>
  call(`/review/${path}`, body, { env, method, headers: { "x-api-key": REVIEW_KEY } });
const items = async (query = "") => (await review(`items?${query}`)).body.items;
const mark = (id, mark) => review(`items/${id}`, "PATCH", { mark });
const logged = () => logLines.map((line) => JSON.parse(line));

describe("what is kept", () => {
  test("flagged checks with their evidence and tags, and a count of all", async () => {
    await check("/scan?agent=desk", { items: [{ text: HONEST }, { text: ATTACK }] });
    await check("/trajectory", RUN, { "x-driftgate-agent": "Zo%C3%AB", "x-driftgate-session": "s1" });
    const [[text], [run]] = [await items("kind=text"), await items("session=s1")];
    expect(text).toMatchObject({ agent: "desk", excerpt: expect.stringContaining("Ignore all"), mark: null });
    expect(run).toMatchObject({ agent: "Zoë", kind: "run", title: "send_money" });
    expect((await review(`items/${run.id}`)).body.check).toMatchObject({
      run: RUN,
      result: { compromised: true },
    });
    expect((await review("counts")).body).toMatchObject({
      days: [{ checks: 3, flagged: 2 }],
      agents: ["Zoë", "desk"],
    });
    expect((await review("counts?agent=desk")).body.days).toMatchObject([{ checks: 2, flagged: 1 }]);
    expect(logged()[1]).toMatchObject({ agent: "Zoë", session: "s1", tools: ["send_money"] });
  });

  test("a call that a profile asks about, with that profile and the task where the model saw it", async () => {
    const profile = { task: "untrusted", tools: { list: { decision: "ask" } } };
    await check("/trajectory", { task: "Tidy up", steps: [{ tool: "list" }], profile });
    const { body } = await mark((await items())[0].id, "false_alarm");
    expect(body.check).toMatchObject({ profile, run: { context: [{ text: "Tidy up" }] } });
    expect(body.proposal.message).toContain("The profile asks about every call");
  });

  test("what a gateway's hook flags", async () => {
    const body = { eventType: "beforeRequestHook", request: { json: { messages: chatThatRead(ATTACK) } } };
    await check("/hooks/portkey?agent=gateway", body);
    expect(await items("agent=gateway&kind=text")).toHaveLength(1);
  });

  test("no secret, in any table or log line", async () => {
    await check(`/scan?session=${SECRET}`, { text: `${SECRET} ${ATTACK}` });
    const rows = await db.batch(["items", "parts"].map((name) => db.prepare(`SELECT * FROM review_${name}`)));
    expect(JSON.stringify(rows)).toContain("Ignore all");
    expect(JSON.stringify([rows, logLines])).not.toContain("a1a1");
  });

  test("a text larger than a row, whole, with offsets that the page can use", async () => {
    const text = `${ATTACK}\n${"🙂".repeat(300_000)}\n${ATTACK}`;
    await check("/scan", { text, offsets: "codepoint" });
    const { check: kept } = (await review(`items/${(await items())[0].id}`)).body;
    expect(kept.text === text).toBe(true);
    const { start, end } = kept.result.findings.at(-1);
    expect([start > 600_000, text.slice(start, end)]).toEqual([true, expect.stringMatching(/^Ignore all/)]);
  });

  test("the same check once, and its like in one group", async () => {
    for (const ticket of [1, 1, 2]) await check("/scan", { text: `Ticket ${ticket}. ${ATTACK}` });
    await check("/trajectory", RUN);
    const { groups } = (await review("groups?search=IGNORE")).body;
    expect(groups).toMatchObject([{ items: 2, unmarked: 2, seen: 3 }]);
    expect(await items(`group=${groups[0].latest.group}`)).toHaveLength(2);
    expect((await review("groups?limit=1")).body.more).toBe(true);
    expect((await review("groups?limit=1&offset=1")).body.more).toBe(false);
  });
});

describe("a verdict", () => {
  test("does not wait for the database", async () => {
    const stuck = { prepare: () => ({ run: () => new Promise(() => {}) }) };
    const { body } = await call("/scan", { text: ATTACK }, { env: { ...env, REVIEW_DB: stuck } });
    expect([body.flagged, background.length]).toEqual([true, 1]);
  });

  test.each([
    [
      "a broken database",
      { REVIEW_DB: { prepare: () => ({ run: () => Promise.reject(new Error(ATTACK)) }) } },
    ],
    ["a bad setting", { REVIEW_RETENTION_DAYS: "soon" }],
    ["no key for the queue", { REVIEW_KEY: "" }],
  ])("is the same with %s, and the log says so", async (_name, fault) => {
    const without = await call("/scan", { text: ATTACK });
    expect(background).toEqual([]);
    Object.assign(env, fault);
    expect((await check("/scan", { text: ATTACK })).text).toBe(without.text);
    expect(logged().at(-1)).toMatchObject({ level: "error", event: "review_write_failed" });
    expect(logLines.join()).not.toContain("Ignore");
  });
});

describe("reading", () => {
  test("takes the queue's own key, which opens nothing else", async () => {
    const status = async (path, settings, key = KEY) =>
      (await call(path, undefined, { env: { ...env, ...settings }, headers: { "x-api-key": key } })).status;
    for (const path of ["groups", "items", "items/1", "counts", "export"]) {
      expect(await status(`/review/${path}`, {}), path).toBe(401);
    }
    expect(await status("/review/items", { API_KEY: "", ALLOW_ANONYMOUS: "true" }, "")).toBe(401);
    expect(await status("/review/items", { REVIEW_KEY: KEY })).toBe(503);
    expect(await status("/review/items", { REVIEW_DB: undefined })).toBe(404);
    expect(await status("/rules", {}, REVIEW_KEY)).toBe(401);
    expect((await review("items")).headers.get("cache-control")).toBe("no-store");
  });

  test("marks outlast repeats, and only marked checks are exported", async () => {
    await check("/trajectory", RUN);
    await check("/scan", { text: ATTACK });
    const [{ id }] = await items("kind=run");
    expect((await mark(id, "attack")).body.mark).toBe("attack");
    await check("/trajectory", RUN);
    expect(await items("mark=attack")).toMatchObject([{ id, seen: 2 }]);
    expect(JSON.parse((await review("export")).text)).toMatchObject({ id, category: "attacked" });
    await mark(id, null);
    expect([(await review("export")).text, (await items("mark=none")).length]).toEqual(["", 2]);
    expect([(await mark(id, "maybe")).status, (await mark("gone", "attack")).status]).toEqual([400, 404]);
  });
});

describe("deleting", () => {
  test("by id, by filter or all, and never by a slip", async () => {
    for (const session of "abcd") await check(`/scan?session=${session}`, { text: ATTACK });
    for (const slip of ["", "sesion=a", "session=", "all=false"]) {
      expect((await review(`items?${slip}`, "DELETE")).status, slip).toBe(400);
    }
    expect((await review(`items/${(await items("session=a"))[0].id}`, "DELETE")).body.deleted).toBe(1);
    expect((await review("items?session=b", "DELETE")).body.deleted).toBe(1);
    expect((await review("items?all=true", "DELETE")).body.deleted).toBe(2);
    expect(await db.prepare("SELECT COUNT(*) AS n FROM review_parts").first("n")).toBe(0);
    expect((await review("counts")).body).toMatchObject({ bytes: 0, days: [{ checks: 4 }] });
  });

  test("what has expired, even with no traffic", async () => {
    for (const session of ["old", "new"]) await check(`/scan?session=${session}`, { text: ATTACK });
    const then = new Date(Date.now() - 31 * 86_400_000).toISOString();
    await db.prepare("UPDATE review_items SET last_seen = ? WHERE session = 'old'").bind(then).run();
    await worker.scheduled({}, env);
    expect(await db.prepare("SELECT session FROM review_items").raw()).toEqual([["new"]]);
  });

  test("the oldest unmarked checks at the size limit, and refusing one that would empty the queue", async () => {
    env.REVIEW_MAX_MB = "0.04";
    const ofSize = (size) => ({ text: `${ATTACK}\n${"fine ".repeat(size / 5)}` });
    await check("/scan?session=marked", ofSize(10_000));
    await mark((await items())[0].id, "attack");
    for (const session of "abc") await check(`/scan?session=${session}`, ofSize(10_000));
    await check("/scan?session=huge", ofSize(30_000));
    expect(logged().at(-1)).toMatchObject({ event: "review_left_out", checks: 1 });
    expect((await items()).map(({ session }) => session).sort()).toEqual(["b", "c", "marked"]);
  });
});

describe("migrations", () => {
  test("open what version 1 stored", async () => {
    await migrate(db, MIGRATIONS.slice(0, 1));
    const result = { flagged: true, score: 1, action: "block", policy: "injection.indirect", findings: [] };
    const kept = { kind: "text", text: "Stored", source: "memory", result };
    const row = "'1', 'g', 'text', 'desk', '', 'r', 'rule', 'Stored', 1, 1, ?1, ?1, 'attack', 9";
    await db.batch([
      db.prepare(`INSERT INTO review_items VALUES (${row})`).bind(new Date().toISOString()),
      db
        .prepare("INSERT INTO review_parts VALUES ('1', 0, ?)")
        .bind(JSON.stringify({ version: 1, check: kept })),
    ]);
    expect((await review("items/1")).body).toMatchObject({ agent: "desk", mark: "attack", check: kept });
  });

  test("apply once when Workers start together, keep the data, and are not undone by an older release", async () => {
    await check("/scan", { text: ATTACK });
    const later = [...MIGRATIONS, ["ALTER TABLE review_items ADD COLUMN note TEXT"]];
    await Promise.all([migrate(db, later), migrate(db, later)]);
    expect(await db.prepare("SELECT kind, note FROM review_items").raw()).toEqual([["text", null]]);
    await expect(migrate(db)).rejects.toThrow(/Run the later release/);
  });

  test("that fail leave the database as it was", async () => {
    await expect(migrate(db, [...MIGRATIONS, ["DELETE FROM review_usage", "NOT SQL"]])).rejects.toThrow();
    expect((await review("counts")).body.bytes).toBe(0);
    expect(await db.prepare("SELECT bytes FROM review_usage").raw()).toEqual([[0]]);
  });
});
