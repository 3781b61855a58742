import type { Dataset, TextRow } from "../dataset.ts";
import { checkoutOf } from "./checkout.ts";

/** The texts by id, given the files of each pin in turn. */
export async function convertedTexts(
  dataset: Dataset,
  ...pinned: Record<string, unknown>[]
): Promise<Record<string, string>> {
  const rows = (await dataset.convert(pinned.map(checkoutOf))) as TextRow[];
  const texts = Object.fromEntries(rows.map(({ id, text }) => [id, text]));
  if (Object.keys(texts).length < rows.length) throw new Error(`An id comes twice in ${dataset.file}.`);
  return texts;
}
