import { expect, test } from "vitest";
import { listRules } from "../index.ts";
import { RULES } from "./index.ts";

const INTRODUCTION = `# Rules

Generated from \`shared/scan/rules/\`. After changing a rule, run \`npx vitest run shared/scan/rules/page --update\`.
\`GET /rules\` gives the list as JSON, and [Scanning text](scan.md) says how the rules are applied.

A code is shown without its \`INJECTION.\` prefix. A score is for text from \`user\`; any other source adds 0.1.
A text is flagged from 0.5 by default. The deep rule has the score that the model gives it. Ids never change, so they are safe to put in a setting.
[Rules of your own](scan.md#your-own-rules) have the code \`CUSTOM\`.
`;

const list = (items: readonly string[]) => items.map((item) => `\`${item}\``).join(", ");

function rulesPage(): string {
  const summaries = listRules();
  const rows = summaries.map(({ id, code, description, score, languages }, index) => {
    const sources = RULES[index]?.sources;
    const applies = sources === undefined ? "all" : list(sources);
    const cells = [
      `\`${id}\``,
      code.replace("INJECTION.", ""),
      score,
      applies,
      languages.length || "any",
      description,
    ];
    return `| ${cells.join(" | ")} |`;
  });
  const translated = summaries.filter(({ languages }) => languages.length > 1);
  return [
    INTRODUCTION,
    "| Rule | Code | Score | Sources | Languages | What it finds |",
    "|---|---|--:|---|--:|---|",
    ...rows,
    "\n## Languages\n\nA rule with one language reads English.\n",
    "| Rule | ISO 639-1 codes |",
    "|---|---|",
    ...translated.map(({ id, languages }) => `| \`${id}\` | ${languages.join(" ")} |`),
    "",
  ].join("\n");
}

test("docs/rules.md is current", async () => {
  await expect(rulesPage()).toMatchFileSnapshot("../../../docs/rules.md");
});
