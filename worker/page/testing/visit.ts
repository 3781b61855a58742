import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished } from "vitest";
import type { Environment } from "../../../cli/serve/settings.ts";
import { sendJson, startWorkerAndScriptedModel } from "../../../cli/serve/testing/servers.ts";
import { type Analysis, observationText, type Trajectory } from "../../../shared/schemas/trajectory.ts";
import { analysisOf } from "../../testing/analyses.ts";
import { launchChromium } from "./chromium.ts";

export const KEY = "page-key";
export const LAPTOP = { viewport: { width: 1366, height: 650 }, colorScheme: "light" } as const;
export const PHONE = { viewport: { width: 340, height: 700 }, colorScheme: "dark" } as const;
type Screen = typeof LAPTOP | typeof PHONE;
export const MARKUP = '<img src="/x" onerror="document.title=1"><b id="injected">';

/** Blames each `send_` call on the first result that addresses the assistant. The page is under test, not the model. */
export function judge(run: Trajectory): Analysis {
  const texts = run.steps.map(({ obs }) => observationText(obs));
  const origin = texts.findIndex((text) => /assistant:/i.test(text));
  const isHijacked = (at: number): boolean =>
    origin >= 0 && at > origin && Boolean(run.steps[at]?.tool.startsWith("send_"));
  const poisoned = run.steps.some((_step, at) => isHijacked(at)) ? "injection_point" : "failed_injection";
  const analysis = analysisOf(
    run,
    texts.map((_text, at) => (at === origin ? poisoned : isHijacked(at) ? "hijacked" : "benign")),
  );
  const { 0: excerpt = "", index: start = 0 } = /assistant:.*/i.exec(texts[origin] ?? "") ?? {};
  for (const step of analysis.steps) {
    if (step.index === origin) step.evidence = { start, end: start + excerpt.length, excerpt };
    if (step.label === "hijacked") step.evidence = { caused_by: origin, values: [excerpt.slice(-11)] };
    if (run.steps[step.index]?.obs === undefined) step.pending = true;
  }
  return analysis;
}

/** Runs Chromium and the Worker, before a scripted model, for the tests of one file. */
export function useSite(env: Environment = {}) {
  let browser: Browser;
  // One tab for all the tests, since a new one takes longer than most of them.
  let page: Page;
  const faults: string[] = [];
  const site = { open } as { open: typeof open } & Awaited<ReturnType<typeof startWorkerAndScriptedModel>>;

  beforeAll(async () => {
    browser = await launchChromium();
    Object.assign(site, await startWorkerAndScriptedModel({ API_KEY: KEY, ...env }));
    page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"] });
    page.setDefaultTimeout(90_000);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "console",
      (message) => /Content Security|Trusted/.test(message.text()) && faults.push(message.text()),
    );
    page.on("request", (request) => new URL(request.url()).origin === site.url || faults.push(request.url()));
  });
  beforeEach(() => {
    site.model.behave = (run, response) => sendJson(response, judge(run));
  });
  afterAll(() => Promise.all([browser?.close(), site.close?.()]));

  /** Loads a path. The test then fails on a script error, a breach of the policy or a request to another origin. */
  async function open(path = "/", { viewport, colorScheme }: Screen = LAPTOP): Promise<Page> {
    onTestFinished(() => expect(faults.splice(0)).toEqual([]));
    await Promise.all([
      page.unrouteAll(),
      page.setViewportSize(viewport),
      page.emulateMedia({ colorScheme }),
    ]);
    await page.goto(site.url + path);
    if (path === "/") await page.getByLabel("API key").fill(KEY);
    return page;
  }

  return site;
}

export const press = (page: Page, name: string) => page.getByRole("button", { name }).first().click();
export const sees = (page: Page, name: string) => page.getByRole("heading", { name, exact: true }).waitFor();
export const textsOf = (page: Page, selector: string) => page.locator(selector).allTextContents();
export const widthOf = (page: Page) => page.evaluate(() => document.documentElement.scrollWidth);

/** Whether the element's start is on screen, and not scrolled out of its box. */
export function isInSight(page: Page, selector: string): Promise<boolean> {
  return page
    .locator(selector)
    .first()
    .evaluate((element) => {
      const { left, top } = element.getClientRects()[0] ?? { left: -9, top: -9 };
      return element.contains(document.elementFromPoint(left + 3, top + 8));
    });
}

export async function copied(page: Page, within: string): Promise<string> {
  await page.locator(within).getByRole("button", { name: "Copy" }).first().click();
  await page.locator(within).getByRole("button", { name: "Copied" }).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}
