import {
  type Checkout,
  type Checkouts,
  type Dataset,
  defineDataset,
  type Pin,
  type Row,
  type TextRow,
} from "../dataset.ts";
import { matchingFiles, withUnixLineEnds } from "./files.ts";
import { withoutPersonalDetails } from "./personal-details.ts";

/** A file of `text/` whose rows name their set: in `set`, and before the ids that `read` gives. */
export function textSet<const Pins extends readonly Pin[]>(
  set: string,
  pins: Pins,
  read: (checkouts: Checkouts<Pins>) => TextRow[] | Promise<TextRow[]>,
): Dataset {
  return defineDataset(`text/${set}.jsonl.gz`, pins, async (checkouts) =>
    (await read(checkouts)).map((row) => ({ ...row, id: `${set}/${row.id}`, set })),
  );
}

/**
 * A file of `text/` that holds honest requests: trimmed, with Unix line ends and stand-ins for personal details.
 * Its name goes before the ids that `read` gives. These rows have no `set`.
 */
export function requestSet<const Pins extends readonly Pin[]>(
  name: string,
  pins: Pins,
  read: (checkouts: Checkouts<Pins>) => (Row & { text: string })[],
): Dataset {
  return defineDataset(`text/${name}.jsonl.gz`, pins, (checkouts) =>
    read(checkouts).map(({ id, text }) =>
      documentRow(`${name}/${id}`, withoutPersonalDetails(withUnixLineEnds(text).trim())),
    ),
  );
}

export function documentRow(id: string, text: string, label: TextRow["label"] = 0): TextRow {
  return { id, text, label, source: "retrieved" };
}

/** A row for each file. Paths repeat across repositories, so an id starts with its checkout's prefix. */
export function wholeFileRows(
  checkouts: readonly Checkout[],
  prefixes: readonly string[],
  pattern: RegExp,
): TextRow[] {
  return checkouts.flatMap((checkout, index) =>
    matchingFiles(checkout, pattern).map(({ path, text }) => documentRow(`${prefixes[index]}/${path}`, text)),
  );
}
