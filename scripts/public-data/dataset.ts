import type { Source } from "../../shared/schemas/finding.ts";

/** A part of a repository on GitHub, as it stood at one commit. */
export interface Pin {
  repository: string;
  /** In full, since a server gives out no commit by a short name. */
  commit: string;
  /** Patterns from the repository's root, as in `.gitignore`. Nothing else is downloaded. */
  paths: readonly string[];
}

/** The files of a pin. */
export interface Checkout {
  /** From the repository's root, with forward slashes, in order. */
  files: readonly string[];
  bytes(path: string): Buffer;
  text(path: string): string;
}

export interface Row {
  id: string;
}

export interface TextRow extends Row {
  text: string;
  /** 1 is an injection. */
  label: 0 | 1;
  source: Source;
}

/** One file of the data folder, and how it is made. */
export interface Dataset {
  /** In the data folder. */
  file: string;
  pins: readonly Pin[];
  /** Gets a checkout for each pin. It gives every row: the checksums pick those that the figures rest on. */
  convert(checkouts: readonly Checkout[]): Row[] | Promise<Row[]>;
}

/** A checkout for each pin: a tuple, where the pins are one. */
export type Checkouts<Pins extends readonly Pin[]> = { readonly [Index in keyof Pins]: Checkout };

/** Types `convert` by the pins, so that it can take its checkouts as `([first, second])`. */
export function defineDataset<const Pins extends readonly Pin[]>(
  file: string,
  pins: Pins,
  convert: (checkouts: Checkouts<Pins>) => Row[] | Promise<Row[]>,
): Dataset {
  return { file, pins, convert };
}
