import { createPatch } from "diff";
import type { Io } from "../io.ts";
import { styleFor } from "./style.ts";
import { printableLines } from "./text.ts";

export function difference(name: string, before: string, after: string, io: Io): string {
  const { green, red } = styleFor(io, {});
  const patch = printableLines(createPatch(name, before, after)).replace(/^Index: .*\n=+\n/, "");
  return patch.replace(/^[+-].*/gm, (line) => (line.startsWith("+") ? green : red)(line));
}
