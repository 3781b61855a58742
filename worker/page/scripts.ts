import api from "./browser/api.browser.js";
import chart from "./browser/chart.browser.js";
import checks from "./browser/checks.browser.js";
import docs from "./browser/docs.browser.js";
import dom from "./browser/dom.browser.js";
import examples from "./browser/examples.browser.js";
import files from "./browser/files.browser.js";
import itemView from "./browser/item-view.browser.js";
import keyField from "./browser/key-field.browser.js";
import labels from "./browser/labels.browser.js";
import main from "./browser/main.browser.js";
import output from "./browser/output.browser.js";
import queueList from "./browser/queue-list.browser.js";
import review from "./browser/review.browser.js";
import runCards from "./browser/run-cards.browser.js";
import runList from "./browser/run-list.browser.js";
import runSummary from "./browser/run-summary.browser.js";
import runView from "./browser/run-view.browser.js";
import samples from "./browser/samples.browser.js";
import scanView from "./browser/scan-view.browser.js";
import schemaView from "./browser/schema-view.browser.js";
import tabs from "./browser/tabs.browser.js";
import textBlock from "./browser/text-block.browser.js";
import timeline from "./browser/timeline.browser.js";
import verdict from "./browser/verdict.browser.js";
import visibleText from "./browser/visible-text.browser.js";
import { CONTRACT_MODULE } from "./contract.ts";

/** The browser's modules, by name. */
export const SCRIPTS = {
  contract: CONTRACT_MODULE,
  api,
  chart,
  checks,
  docs,
  dom,
  examples,
  files,
  "item-view": itemView,
  "key-field": keyField,
  labels,
  main,
  output,
  "queue-list": queueList,
  review,
  "run-cards": runCards,
  "run-list": runList,
  "run-summary": runSummary,
  "run-view": runView,
  samples,
  "scan-view": scanView,
  "schema-view": schemaView,
  tabs,
  "text-block": textBlock,
  timeline,
  verdict,
  "visible-text": visibleText,
};
