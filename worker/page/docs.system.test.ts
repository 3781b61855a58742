import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, expect, it, vi } from "vitest";
import { PATIENCE } from "../../cli/serve/testing/servers.ts";
import { copied, KEY, PHONE, sees, textsOf, useSite, widthOf } from "./testing/visit.ts";

const REVIEW_KEY = "reviewer-key";
const REVIEW_DIR = mkdtempSync(join(tmpdir(), "driftgate-docs-"));
afterAll(() => rmSync(REVIEW_DIR, { recursive: true }));
const site = useSite({ REVIEW_KEY, REVIEW_DIR });

const VERDICTS = /^(?:action|label|decision|effect|mark|kind|status|deleted|flagged|compromised|verdict)$/;

/** Verdicts must be as printed. Scores, ids and wording need only be of the printed type. */
function pattern(printed, key = "") {
  if (Array.isArray(printed)) return expect.arrayContaining(printed.map((entry) => pattern(entry)));
  if (printed === null || VERDICTS.test(key)) return printed;
  if (typeof printed !== "object") return expect.any(printed.constructor);
  return expect.objectContaining(
    Object.fromEntries(Object.entries(printed).map(([name, value]) => [name, pattern(value, name)])),
  );
}

it("documents every route down to nested fields, and fits a phone in the dark", async () => {
  const page = await site.open("/docs", PHONE);
  await sees(page, "POST /trajectory");
  const { paths } = await (await fetch(`${site.url}/openapi.json`)).json();
  expect([...new Set(await textsOf(page, ".operation h2 code"))]).toEqual(Object.keys(paths));
  await page.locator("#trajectory").getByText("Fields of steps").first().click();
  await page.locator("#trajectory").getByText("obs", { exact: true }).waitFor();
  expect(await widthOf(page)).toBe(340);
  expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe("rgb(15, 18, 24)");
});

it("has a sample for each route, which works as it is copied and answers as it is printed", async () => {
  const page = await site.open("/docs");
  await sees(page, "POST /trajectory");
  const env = { PATH: process.env.PATH, API_KEY: KEY, REVIEW_KEY, ID: "" };
  const stored = async () => {
    const answer = await fetch(`${site.url}/review/items?agent=mail`, {
      headers: { "x-api-key": REVIEW_KEY },
    });
    const { items } = await answer.json();
    return items.length === 2 && items.find(({ kind }) => kind === "text").id;
  };

  const ids = await page.locator(".operation").evaluateAll((all) => all.map((one) => one.id));
  const deletes = (id) => Number(id.startsWith("delete"));
  for (const id of ids.toSorted((a, b) => deletes(a) - deletes(b))) {
    const command = await copied(page, `#${id} .sample`);
    if (command.includes("/review/")) env.ID ||= await vi.waitUntil(stored, PATIENCE);
    await page.locator(`#${id} .sample details`).evaluate((details) => details.setAttribute("open", ""));
    const printed = JSON.parse(await page.locator(`#${id} .sample details pre`).textContent());
    const { stdout } = await promisify(execFile)("sh", ["-c", command], { env, cwd: REVIEW_DIR });
    expect.soft(JSON.parse(stdout), id).toEqual(pattern(printed));
  }
});
