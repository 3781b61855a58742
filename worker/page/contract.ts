import { MAX_FINDINGS } from "../../shared/scan/findings.ts";
import { listRules } from "../../shared/scan/index.ts";
import { leavesTextUnread, WARNINGS } from "../../shared/schemas/codes.ts";
import { LIMITS } from "../../shared/schemas/limits.ts";

const TABLES = {
  HARMLESS_WARNINGS: Object.keys(WARNINGS).filter((code) => !leavesTextUnread(code)),
  LIMITS,
  MAX_FINDINGS,
  RULES: Object.fromEntries(listRules().map(({ id, description }) => [id, description])),
};

/** The API's tables as a module for the browser, so that the page keeps no copy of them. */
export const CONTRACT_MODULE = Object.entries(TABLES)
  .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`)
  .join("");
