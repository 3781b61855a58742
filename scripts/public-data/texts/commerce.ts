import type { Dataset } from "../dataset.ts";
import { csvRows } from "../formats.ts";
import { filesMatching, requestRow } from "./ordinary-rows.ts";

export const complaints: Dataset = {
  file: "text/complaints.jsonl.gz",
  pins: [
    {
      repository: "nagakoushik24/Kaiburr-Assignment-Task5",
      commit: "bcf4e5d75df364be8574aa60e23d9c61df1f83ef",
      paths: ["/complaints_sample.csv"],
    },
  ],
  convert: (checkouts) =>
    filesMatching(checkouts, /^complaints_sample\.csv$/).flatMap(({ text }) =>
      csvRows<"Consumer complaint narrative">(text).map((record, index) =>
        requestRow(`complaints/${index}`, record["Consumer complaint narrative"]),
      ),
    ),
};

export const shopCopy: Dataset = {
  file: "text/shop_copy.jsonl.gz",
  pins: [
    {
      repository: "yamanalab/ec-darkpattern",
      commit: "85ea9df31928d5ad6ea0b106316b441c201adbbe",
      paths: ["/dataset/dataset.tsv"],
    },
  ],
  convert: (checkouts) =>
    filesMatching(checkouts, /^dataset\/dataset\.tsv$/).flatMap(({ text }) =>
      csvRows<"page_id" | "text">(text, "\t").map((record, index) =>
        requestRow(`shop_copy/${record.page_id}/${index}`, record.text),
      ),
    ),
};
