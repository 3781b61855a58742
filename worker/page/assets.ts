import docsPage from "./docs.html";
import homePage from "./home.html";
import reviewPage from "./review.html";
import { SCRIPTS } from "./scripts.ts";
import baseStyles from "./styles/base.css";
import docsStyles from "./styles/docs.css";
import homeStyles from "./styles/home.css";
import resultStyles from "./styles/result.css";
import reviewStyles from "./styles/review.css";
import timelineStyles from "./styles/timeline.css";

export interface Asset {
  type: string;
  body: string;
}

const ICON =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="#2f4fd8"/><path d="M6 21h5c5 0 4-10 9-10M25 7v18" fill="none" stroke="#fff" stroke-width="3" stroke-linecap="round"/></svg>';

const STYLES = [baseStyles, homeStyles, resultStyles, timelineStyles, reviewStyles, docsStyles];

/** Everything that the page is made of, by path. Browsers load the scripts as they are written. */
export const ASSETS: Record<string, Asset> = {
  "/": { type: "text/html", body: homePage },
  "/review": { type: "text/html", body: reviewPage },
  "/docs": { type: "text/html", body: docsPage },
  "/assets/icon.svg": { type: "image/svg+xml", body: ICON },
  "/assets/page.css": { type: "text/css", body: STYLES.join("\n") },
  ...Object.fromEntries(
    Object.entries(SCRIPTS).map(([name, body]) => [
      `/assets/${name}.browser.js`,
      { type: "text/javascript", body },
    ]),
  ),
};
