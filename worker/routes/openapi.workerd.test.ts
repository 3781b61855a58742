import { expect, test } from "vitest";
import { call } from "../testing/in-workerd.ts";

/** The names of the fields and parameters that have no description, each with the field that holds it. */
function undescribed(node, holder = "") {
  if (typeof node !== "object" || node === null) return [];
  const fields = Object.entries(node.properties ?? {});
  if (node.in && node.schema) fields.push([node.name, node.schema]);
  const { properties: _, ...rest } = node;
  return [
    ...fields.flatMap(([name, schema]) => [
      ...(schema.description ? [] : [`${holder}.${name}`]),
      ...undescribed(schema, name),
    ]),
    ...Object.values(rest).flatMap((child) => undescribed(child, node.operationId ?? holder)),
  ];
}

test("/openapi.json describes every field", async () => {
  expect(undescribed({ properties: { a: { items: { properties: { b: {} } } } } })).toEqual([".a", "a.b"]);
  expect([...new Set(undescribed((await call("/openapi.json")).body))]).toEqual([]);
});
