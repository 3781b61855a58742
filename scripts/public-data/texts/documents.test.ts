import { expect, test } from "vitest";
import { convertedTexts } from "../testing/converted-texts.ts";
import { LLM_DOCS, PROSE_GUIDES, PROSE_WIKI, READMES_DOCS } from "./documents.ts";

test("a Markdown file is named by its repository and its path", async () => {
  expect(await convertedTexts(READMES_DOCS, { "README.md": "# One\r\n" }, { "docs/a.md": "Two" })).toEqual({
    "readmes_docs/hono/README.md": "# One\r\n",
    "readmes_docs/opensource.guide/docs/a.md": "Two",
  });
});

test("only the English pages of the prompting guide are taken", async () => {
  const files = { "pages/tips/a.en.mdx": "# Tip\n", "pages/tips/a.de.mdx": "# Tipp\n" };
  expect(await convertedTexts(LLM_DOCS, files)).toEqual({ "llm_docs/pages/tips/a.en.mdx": "# Tip\n" });
});

test("paragraphs are numbered across articles, and keep a byte-order mark", async () => {
  const data = [{ paragraphs: [{ context: "\uFEFFEins" }] }, { paragraphs: [{ context: "Zwei" }] }];
  expect(await convertedTexts(PROSE_WIKI, { "xquad.de.json": { data } })).toEqual({
    "prose_wiki/de-0": "\uFEFFEins",
    "prose_wiki/de-1": "Zwei",
  });
});

test("a guide is cut at its second-level headings", async () => {
  const article = "---\ntitle: T\n---\n\n## A\n\nText\n\n### Below\n\n## B\n\nEnd\n";
  expect(await convertedTexts(PROSE_GUIDES, { "_articles/zh-hans/first-steps.md": article })).toEqual({
    "prose_guides/zh-hans-first-steps-1": "## A\n\nText\n\n### Below\n",
    "prose_guides/zh-hans-first-steps-2": "## B\n\nEnd\n",
  });
});
