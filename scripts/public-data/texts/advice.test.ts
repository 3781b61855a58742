import { expect, test } from "vitest";
import { convertedTexts } from "../testing/converted-texts.ts";
import { HEALTH_FAQ, RECIPES_EN, RECIPES_ZH, STACK_ANSWERS } from "./advice.ts";

test("a recipe's title takes the place of its front matter", async () => {
  const files = {
    "content/_index.md": "---\ntitle: Home\n---\n",
    "content/toast.md": '---\r\ndate: 2020-01-01\r\ntitle: "Toast for $1"\r\n---\r\n\r\nHeat it.\r\n',
    "content/tea.md": '---\ntitle: Tea "Royal"\n---\nBrew.\n---\nPour.\n',
  };
  expect(await convertedTexts(RECIPES_EN, files)).toEqual({
    "recipes_en/toast": "# Toast for $1\n\n\nHeat it.",
    "recipes_en/tea": '# Tea "Royal\n\nBrew.\n---\nPour.',
  });
});

test("a Chinese recipe is named by its path", async () => {
  expect(await convertedTexts(RECIPES_ZH, { "dishes/drink/茶.md": "# 茶\n" })).toEqual({
    "recipes_zh/dishes/drink/茶": "# 茶",
  });
});

test("health questions are numbered across languages", async () => {
  const table = 'question\tanswer\tlang\nWarum?\tDarum.\tde\nHow?\t"Rest. \n Drink."\ten\n';
  expect(await convertedTexts(HEALTH_FAQ, { "data/faqs/faq_200327.tsv": table })).toEqual({
    "health_faq/de/0": "Warum?\n\nDarum.",
    "health_faq/en/1": "How?\n\nRest. \n Drink.",
  });
});

test("an answer loses its markup and credits its author", async () => {
  const answer = { text: "<p>Type <code>&lt;up&gt;</code>.</p>\n", author: "ann" };
  const sentences = [{ text: "Unanswered?" }, { text: "Go back?", url: "https://example.com/1", answer }];
  expect(await convertedTexts(STACK_ANSWERS, { "AskUbuntuCorpus.json": { sentences } })).toEqual({
    "stack_answers/AskUbuntu/1": "Go back?\n\nType <up>.\n\n\nAnswer by ann, https://example.com/1",
  });
});
