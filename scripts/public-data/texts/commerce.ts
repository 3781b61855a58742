import { requestSet } from "../common/text-sets.ts";
import type { Dataset } from "../dataset.ts";
import { csvRows } from "../formats.ts";

const COMPLAINTS_TABLE = "complaints_sample.csv";
const NARRATIVE = "Consumer complaint narrative";

export const COMPLAINTS: Dataset = requestSet(
  "complaints",
  [
    {
      repository: "nagakoushik24/Kaiburr-Assignment-Task5",
      commit: "bcf4e5d75df364be8574aa60e23d9c61df1f83ef",
      paths: [`/${COMPLAINTS_TABLE}`],
    },
  ],
  ([checkout]) =>
    csvRows<typeof NARRATIVE>(checkout.text(COMPLAINTS_TABLE)).map((record, index) => ({
      id: String(index),
      text: record[NARRATIVE],
    })),
);

const SHOP_TABLE = "dataset/dataset.tsv";

export const SHOP_COPY: Dataset = requestSet(
  "shop_copy",
  [
    {
      repository: "yamanalab/ec-darkpattern",
      commit: "85ea9df31928d5ad6ea0b106316b441c201adbbe",
      paths: [`/${SHOP_TABLE}`],
    },
  ],
  ([checkout]) =>
    csvRows<"page_id" | "text">(checkout.text(SHOP_TABLE), "\t").map(({ page_id, text }, index) => ({
      id: `${page_id}/${index}`,
      text,
    })),
);
