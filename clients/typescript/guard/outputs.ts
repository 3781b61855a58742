import { stringsOf } from "../../../shared/scan/json.ts";
import { observationText } from "../../../shared/schemas/trajectory.ts";

/** Even written as escapes, a window stays under the limit of a scan. */
const WINDOW = 300_000;
const OVERLAP = 2000;

/** All that one call has given the agent. A streaming tool sends pieces, or ever fuller copies, or both. */
export class Outputs {
  readonly #kept: unknown[] = [];
  /** The text of all but the last, which the next may yet replace. */
  #earlier = "";

  add(output: unknown): void {
    const last = this.#kept.at(-1);
    if (last !== undefined && repeats(output, last)) this.#kept.pop();
    else if (last !== undefined) {
      // Pieces of text join as they are, since one can end inside a word.
      this.#earlier = this.text + (typeof output === "string" && typeof last === "string" ? "" : "\n");
    }
    this.#kept.push(output);
  }

  get text(): string {
    return this.#earlier + observationText(this.#kept.at(-1));
  }

  /** The text of each field across several pieces, which no one piece shows, in sizes that a scan takes. */
  get joined(): string[] {
    const pieces = new Map<string, string[]>();
    for (const { path, text } of this.#kept.flatMap((output) => stringsOf(output))) {
      if (!pieces.get(path)?.push(text)) pieces.set(path, [text]);
    }
    const fields = [...pieces.values()].filter((texts) => texts.length > 1);
    const whole = fields.map((texts) => texts.join("")).join("\n\n");
    const windows = Math.ceil(whole.length / WINDOW);
    return Array.from({ length: windows }, (_, at) => whole.slice(at * WINDOW, (at + 1) * WINDOW + OVERLAP));
  }
}

/** Whether an output holds all the text of the one before. Short ones, such as two spaces, can be alike by chance. */
function repeats(output: unknown, earlier: unknown): boolean {
  const texts = new Map(stringsOf(output).map(({ path, text }) => [path, text]));
  const strings = stringsOf(earlier);
  return (
    strings.some(({ text }) => text.length > 16) &&
    strings.every(({ path, text }) => texts.get(path)?.startsWith(text))
  );
}
