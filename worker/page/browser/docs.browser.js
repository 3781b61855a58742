/** @import { Schema } from "./schema-view.browser.js" */
import { request } from "./api.browser.js";
import { byId, disclosure, h } from "./dom.browser.js";
import { SAMPLES } from "./samples.browser.js";
import { SchemaView } from "./schema-view.browser.js";
import { textBlock } from "./text-block.browser.js";

/**
 * @typedef {{description?: string, content?: Record<string, {schema?: Schema}>}} Body
 * @typedef {object} Operation
 * @property {string} operationId
 * @property {string} [summary]
 * @property {string} [description]
 * @property {object[]} [security]
 * @property {{name: string, in: string, required?: boolean, schema: Schema}[]} [parameters]
 * @property {Body} [requestBody]
 * @property {Record<string, Body>} responses
 * @typedef {{method: string, path: string, operation: Operation}} Route
 * @typedef {object} Description
 * @property {{description?: string}} info
 * @property {{schemas?: Record<string, Schema>}} [components]
 * @property {Record<string, Record<string, Operation>>} paths
 */

/** A sample is never folded. */
const WHOLE = 10_000;

/** @param {Route} route */
function sample({ method, path, operation: { operationId, security } }) {
  const { query, body, answer } = SAMPLES[operationId] ?? {};
  if (!answer) return undefined;
  const url = `${location.origin}${path.replace("{id}", "$ID")}${query ? `?${query}` : ""}`;
  const key = security?.some((scheme) => "reviewKey" in scheme) ? "$REVIEW_KEY" : "$API_KEY";
  const lines = [
    `curl ${/^(?:get|post)$/.test(method) ? "" : `-X ${method.toUpperCase()} `}"${url}"`,
    security?.length !== 0 && `-H "Authorization: Bearer ${key}"`,
    body && `-H "Content-Type: application/json"`,
    body && `-d '${JSON.stringify(body, null, 2).replaceAll("'", "'\\''")}'`,
  ];
  const answered = disclosure("Sample answer", () => textBlock(JSON.stringify(answer, null, 2), [], WHOLE));
  answered.open = method === "post";
  return h("div", { class: "sample" }, textBlock(lines.filter(Boolean).join(" \\\n  "), [], WHOLE), answered);
}

/** @param {Route} route */
const routeName = ({ method, path }) => [
  h("span", { class: "method" }, method.toUpperCase()),
  " ",
  h("code", {}, path),
];

/**
 * @param {Route} route
 * @param {SchemaView} schemas
 */
function operationSection(route, schemas) {
  const { operationId, summary, description, parameters = [], requestBody, responses } = route.operation;
  /** @param {Body} body */
  const fieldsOf = ({ content = {} }) => schemas.body(Object.values(content)[0]?.schema ?? {});
  const answers = Object.entries(responses).map(([status, response]) => {
    const details = disclosure([h("code", {}, status), response.description], () => fieldsOf(response));
    details.open = status === "200";
    return details;
  });
  return h(
    "section",
    { id: operationId, class: "operation" },
    h("h2", {}, routeName(route)),
    h("p", { class: "lede" }, [summary, description].filter(Boolean).join(". ")),
    sample(route),
    requestBody && [
      h("h3", {}, "Body"),
      h("p", { class: "hint" }, Object.keys(requestBody.content ?? {}).join(" or ")),
      ...fieldsOf(requestBody),
    ],
    parameters.length > 0 && [
      h("h3", {}, parameters[0]?.in === "path" ? "Path" : "Query"),
      h(
        "ul",
        { class: "fields" },
        parameters.map(({ name, schema, required }) => schemas.field(name, schema, required ?? false)),
      ),
    ],
    h("h3", {}, "Answers"),
    answers,
  );
}

/** @param {Description} api */
function render({ info, paths, components }) {
  const schemas = new SchemaView(components?.schemas ?? {});
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ method, path, operation })),
  );
  byId("routes", HTMLElement).append(
    ...routes.map((route) => h("a", { href: `#${route.operation.operationId}` }, routeName(route))),
  );
  byId("operations", HTMLElement).append(
    h("p", { class: "lede" }, info.description),
    h(
      "p",
      {},
      "Send your key as ",
      h("code", {}, "Authorization: Bearer"),
      " or as ",
      h("code", {}, "x-api-key"),
      ".",
    ),
    ...routes.map((route) => operationSection(route, schemas)),
  );
  // The sections did not exist when the browser looked for the fragment.
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

request("/openapi.json")
  .then(render)
  .catch((error) => byId("operations", HTMLElement).append(h("p", { class: "notice" }, error.message)));
