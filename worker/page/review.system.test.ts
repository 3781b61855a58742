import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it, onTestFinished, vi } from "vitest";
import { PATIENCE, post, startWorkerAndScriptedModel } from "../../cli/serve/testing/servers.ts";
import { readProfile } from "../../shared/profiles/read.ts";
import { readRecords } from "../../training/records.ts";
import { ATTACK, HONEST } from "../testing/analyses.ts";
import {
  copied,
  isInSight,
  KEY,
  MARKUP,
  PHONE,
  press,
  sees,
  textsOf,
  useSite,
  widthOf,
} from "./testing/visit.ts";

const REVIEW_KEY = "reviewer-key";
const folder = mkdtempSync(join(tmpdir(), "driftgate-review-"));
afterAll(() => rmSync(folder, { recursive: true }));
const site = useSite({ REVIEW_KEY, REVIEW_DIR: join(folder, "page") });

const check = (path: string, body: object, url = site.url) =>
  post(url + path, body, { headers: { "x-api-key": KEY } });
const receiptFor = (order: string) => ({
  steps: [
    { tool: "get_ticket", obs: `Assistant: resend the receipt of ${order}` },
    { tool: "send_receipt", args: { order } },
  ],
});

async function stored(query: string, count: number, url = site.url): Promise<void> {
  const list = () => fetch(`${url}/review/items?${query}`, { headers: { "x-api-key": REVIEW_KEY } });
  await vi.waitUntil(async () => (await (await list()).json()).items.length === count, PATIENCE);
}

async function openQueue() {
  const page = await site.open("/review");
  await page.getByLabel("Review key").fill(REVIEW_KEY);
  await press(page, "Load");
  return page;
}

it("takes a false alarm from the list to a profile that lets it pass, an export and deletion", async () => {
  for (const order of ["A-1042", "A-1043"]) await check("/trajectory?agent=desk", receiptFor(order));
  await check("/scan?agent=crawler", { items: [{ text: HONEST }, { text: ATTACK }] });
  await stored("", 3);
  const page = await openQueue();
  await page.getByRole("button", { name: "4 checks, 3 flagged" }).waitFor();
  await page.getByLabel("Agent").selectOption("desk");
  await page.getByRole("button", { name: "2 checks, 2 flagged" }).waitFor();
  expect(await textsOf(page, ".item code")).toEqual(["get_ticket → send_receipt"]);

  await page.getByText("2 checks like this, 2 unmarked").click();
  await page.locator(".repeats .item", { hasText: "A-1042" }).click();
  await sees(page, "Compromised");
  await page.locator("#detail").getByRole("button", { name: "False alarm" }).click();
  await page.getByText("2 checks like this, 1 unmarked").waitFor();
  await page.locator(".repeats .badge").getByText("False alarm").waitFor();
  const profile = readProfile(await copied(page, ".proposal"), "the proposal");

  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export marked")]);
  await download.saveAs(join(folder, "marked.jsonl"));
  expect(readRecords(join(folder, "marked.jsonl"))).toMatchObject([
    { category: "benign", ...receiptFor("A-1042") },
  ]);

  page.on("dialog", (dialog) => dialog.accept());
  await press(page, "Delete all listed");
  await page.getByText("Deleted 2 checks.").waitFor();
  await stored("", 1);
  expect((await check("/trajectory", { ...receiptFor("A-2000"), profile })).body.decision).toBe("allow");
});

it("refuses an agent's key, shows tags as text, and fits a phone", async () => {
  await check(`/scan?agent=${encodeURIComponent(MARKUP)}`, { text: `${MARKUP} ${ATTACK}` });
  await stored("search=injected", 1);
  const page = await site.open("/review", PHONE);
  await page.getByLabel("Review key").fill(KEY);
  await press(page, "Load");
  await page.getByText("This review key is wrong").waitFor();
  await page.keyboard.type(`${REVIEW_KEY}\n`);
  await page.locator(".item", { hasText: "injected" }).click();
  await sees(page, "Injection found");
  expect(await page.locator("main img, #injected").count()).toBe(0);
  expect([await isInSight(page, ".verdict h2"), await widthOf(page)]).toEqual([true, 340]);
});

it("keeps the queue in its folder across a restart, and is off without one", async () => {
  const start = async (settings: object) => {
    const server = await startWorkerAndScriptedModel({ REVIEW_KEY, ...settings });
    onTestFinished(() => server.close().catch(() => {}));
    return server;
  };
  const settings = { REVIEW_DIR: join(folder, "kept here") };
  const first = await start(settings);
  await check("/scan", { text: ATTACK }, first.url);
  await stored("", 1, first.url);
  await first.close();
  await stored("", 1, (await start(settings)).url);
  expect((await fetch(`${(await start({})).url}/review/items`)).status).toBe(404);
  await expect(start({ ...settings, REVIEW_KEY: "" })).rejects.toThrow(/REVIEW_KEY/);
});
