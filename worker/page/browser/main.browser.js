/** @import { Source } from "../../../shared/schemas/finding.ts" */
/** @import { StepLabel } from "../../../shared/schemas/trajectory.ts" */
import { request } from "./api.browser.js";
import { checkLog, checkText } from "./checks.browser.js";
import { LIMITS } from "./contract.browser.js";
import { button, byId, h, onSubmit } from "./dom.browser.js";
import { RUN_EXAMPLES, TEXT_EXAMPLES } from "./examples.browser.js";
import { onDrop, textOf } from "./files.browser.js";
import { LABELS, labelBadge } from "./labels.browser.js";
import { Output } from "./output.browser.js";
import { isTextTab, wireTabs } from "./tabs.browser.js";

const HEALTH_RETRY_MS = 2000;
/** @type {Record<string, string>} */
const HEALTH = {
  ready: "Model ready",
  loading: "Model loading",
  unavailable: "Model unavailable",
  unconfigured: "No model server: text only",
};

const logField = byId("log", HTMLTextAreaElement);
const fileField = byId("log-file", HTMLInputElement);
const textField = byId("text", HTMLTextAreaElement);
const sourceField = byId("source", HTMLSelectElement);
const deepField = byId("deep", HTMLInputElement);
const taskField = byId("task", HTMLInputElement);

/** Stands in for the log's field until something is typed there. @type {File | undefined} */
let logFile;
/** A dropped text as it is, since the field changes its line ends. @type {{name: string, text: string} | undefined} */
let textFile;

const output = new Output(() =>
  isTextTab()
    ? ["text", textField.value, sourceField.value, deepField.checked, taskField.value]
    : ["run", logFile ?? logField.value],
);

const checkRun = () => output.show((options) => checkLog(logFile ?? logField.value, options));

function scanText() {
  const source = /** @type {Source} */ (sourceField.value);
  const scan = {
    text: textFile?.text ?? textField.value,
    source,
    deep: deepField.checked,
    task: taskField.value,
  };
  output.show((options) => checkText(scan, textFile?.name, options));
}

const checkCurrentTab = () => (isTextTab() ? textField : logField).form?.requestSubmit();

/** @param {File | undefined} file */
function holdLog(file) {
  logFile = file;
  logField.required = !file;
  logField.placeholder = file ? `Using ${file.name}` : "JSON or JSON Lines";
  if (file) logField.value = "";
}

/** @param {File[]} files */
async function takeFiles([file, ...others]) {
  if (!file) return;
  try {
    if (others.length > 0) throw new Error("Drop one file at a time. The command line checks whole folders.");
    if (isTextTab()) {
      textFile = { name: file.name, text: await textOf(file, LIMITS.scanBodyBytes) };
      textField.value = textFile.text;
    } else holdLog(file);
    checkCurrentTab();
  } catch (error) {
    output.show(() => Promise.reject(error));
  }
}

/**
 * @param {string} id
 * @param {Record<string, string>} examples
 * @param {HTMLTextAreaElement} field
 */
function offerExamples(id, examples, field) {
  for (const [name, example] of Object.entries(examples)) {
    const fill = () => {
      field.value = example;
      field.dispatchEvent(new Event("input"));
      checkCurrentTab();
    };
    byId(id, HTMLElement).append(button(name, fill));
  }
}

function explainOptions() {
  byId("source-hint", HTMLElement).textContent = sourceField.selectedOptions[0]?.dataset.meaning ?? "";
  byId("task-row", HTMLElement).hidden = !deepField.checked;
}

async function showHealth() {
  const { model } = await request("/health").catch(() => ({ model: "unavailable" }));
  const health = byId("health", HTMLElement);
  health.textContent = HEALTH[model] ?? "";
  health.dataset.model = model;
  if (model === "loading") setTimeout(showHealth, HEALTH_RETRY_MS);
}

for (const [label, { meaning }] of Object.entries(LABELS)) {
  byId("legend", HTMLElement).append(
    h("dt", {}, labelBadge(/** @type {StepLabel} */ (label))),
    h("dd", {}, meaning),
  );
}
wireTabs(() => output.refresh());
onDrop(takeFiles);
fileField.addEventListener("change", () => {
  takeFiles([...(fileField.files ?? [])]);
  // So that choosing the same file again, after it has grown, checks it again.
  fileField.value = "";
});
logField.addEventListener("input", () => holdLog(undefined));
textField.addEventListener("input", () => {
  textFile = undefined;
});
document.addEventListener("input", () => {
  explainOptions();
  output.refresh();
});
onSubmit(byId("run-form", HTMLFormElement), checkRun);
onSubmit(byId("text-form", HTMLFormElement), scanText);
onSubmit(byId("key-form", HTMLFormElement), checkCurrentTab);
byId("check-again", HTMLElement).addEventListener("click", checkCurrentTab);
offerExamples("run-examples", RUN_EXAMPLES, logField);
offerExamples("text-examples", TEXT_EXAMPLES, textField);
explainOptions();
showHealth();
