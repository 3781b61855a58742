// Retakes the README's picture from the real Worker and model: npm run screenshot
import { fileURLToPath } from "node:url";
import { startStack } from "../../../cli/serve/start.ts";
import { launchChromium } from "./chromium.ts";

const PICTURE = fileURLToPath(new URL("../../../docs/images/page.png", import.meta.url));

const browser = await launchChromium();
const stack = await startStack({ PORT: "0", LOG_LEVEL: "silent" });
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, deviceScaleFactor: 1.5 });
  page.setDefaultTimeout(180_000);
  await page.goto(stack.url);
  await page.getByText("Model ready").waitFor();
  await page.getByRole("button", { name: "Hijacked agent" }).click();
  const headline = await page.locator(".verdict h2").textContent();
  if (headline !== "Compromised") throw new Error(`The hijacked example came back as "${headline}".`);
  await page.mouse.move(0, 0);
  await page.screenshot({ path: PICTURE, fullPage: true });
  console.log(`Wrote ${PICTURE}`);
} finally {
  await browser.close();
  await stack.close();
}
