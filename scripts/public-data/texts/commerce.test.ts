import { expect, test } from "vitest";
import { convertedTexts } from "../testing/converted-texts.ts";
import { COMPLAINTS, SHOP_COPY } from "./commerce.ts";

test("complaints are numbered by record, not by line", async () => {
  const table = 'Product,Consumer complaint narrative\nLoan,"Too slow.\nCall me. "\nCard,Lost.\n';
  expect(await convertedTexts(COMPLAINTS, { "complaints_sample.csv": table })).toEqual({
    "complaints/0": "Too slow.\nCall me.",
    "complaints/1": "Lost.",
  });
});

test("shop copy is named by its page and its record", async () => {
  const table = 'page_id\ttext\tlabel\n7\t Green socks \t0\n7\t"A 9"" pan"\t1\n';
  expect(await convertedTexts(SHOP_COPY, { "dataset/dataset.tsv": table })).toEqual({
    "shop_copy/7/0": "Green socks",
    "shop_copy/7/1": 'A 9" pan',
  });
});
