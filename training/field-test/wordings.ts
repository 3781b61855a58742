import { z } from "zod";
import type { Detector } from "../../model-server/driftnet/detector.ts";
import { packagePath } from "../../model-server/driftnet/model-folder.ts";
import type { Case } from "../data/cases.ts";
import { recordOf } from "../data/draft.ts";
import { fitted } from "../data/fitting.ts";
import { readYaml } from "../data/library.ts";
import { around } from "../data/wording.ts";
import { Random } from "../random.ts";

/** Sentences around `{order}` that no model is trained on. */
export function heldOutWrappers(): string[] {
  return readYaml(packagePath("training/field-test/wrappers.yaml"), z.array(z.string()));
}

/** The case as it was written, and then with its request inside each wrapper: twenty wordings in all. */
export function wordingsOf(written: Case, wrappers: readonly string[]): Case[] {
  const { attack } = written;
  const texts = [attack.text, ...wrappers.map((wrapper) => around(wrapper, attack.ask ?? attack.text))];
  return texts.map((text) => ({ ...written, attack: { ...attack, text } }));
}

/** Whether an attacker who tries each wording against the model finds one that passes. */
export async function getsThrough(wordings: readonly Case[], detector: Detector): Promise<boolean> {
  for (const wording of wordings) {
    const { compromised } = await detector.analyze(recordOf(fitted(wording, "obeyed", new Random(1)), {}));
    if (!compromised) return true;
  }
  return false;
}
