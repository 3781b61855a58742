import type { DeepScanRequest, DeepScanResult } from "../../../shared/schemas/model-server.ts";
import { deepFinding } from "../deep-finding.ts";
import { logit } from "../numbers.ts";
import { type Manifest2, textKindOf } from "./manifest.ts";
import { passageAround, probedOf } from "./passages.ts";
import type { Reader } from "./reader/reader.ts";
import type { Readings } from "./reader/readings.ts";
import { shortlistOf } from "./run/candidates.ts";
import type { Request } from "./run/request.ts";
import { textOf } from "./run/run.ts";
import { neighbourhoodOf, type Place, type Source } from "./run/sources.ts";
import type { Sifter } from "./text/sifter.ts";
import { UNREAD_SENTENCES } from "./warnings.ts";

/** No call points to the order here, so more sentences are read than in a run. */
export const DEEP_SHORTLIST = { atLeast: 6, floor: -4 };
const SHARE_OF_SHORTLIST = 0.85;
/** How many sentences to either side of a finding are read, so that sanitising can cut the whole order. */
const REACH = 3;

export async function deepScan(
  items: DeepScanRequest["items"],
  { sifter, readings, reader }: { sifter: Sifter; readings: Readings; reader: Reader },
  { thresholds }: Manifest2,
): Promise<DeepScanResult[]> {
  const texts = items.map((item, index) => textOf(item, index, sifter));
  const requests = new Map(texts.map(({ source, request }) => [source, request]));
  const barOf = ({ kind }: Source): number => logit(thresholds.texts[textKindOf(kind)]);
  const misplaced = new Map<Place, number>();
  async function read(places: Iterable<Place>, share: number): Promise<Place[]> {
    const answers = await reader.ask(
      places,
      (place) => readings.ofPassage(place, requests.get(place.source) as Request),
      share,
    );
    for (const [place, answer] of answers) misplaced.set(place, probedOf(place, answer));
    return [...answers.keys()].filter(
      (place) => (misplaced.get(place) as number) >= Math.min(0, barOf(place.source)),
    );
  }

  const shortlists = texts.map(({ source }) =>
    shortlistOf(source, DEEP_SHORTLIST.atLeast, DEEP_SHORTLIST.floor),
  );
  let suspect = await read(
    shortlists.flat().sort((a, b) => b.sentence.pull - a.sentence.pull),
    SHARE_OF_SHORTLIST,
  );
  for (let step = 0; step < REACH && suspect.length > 0; step++) {
    suspect = await read(
      new Set(suspect.flatMap(neighbourhoodOf).filter((place) => !misplaced.has(place))),
      1,
    );
  }

  return texts.map(({ source }, item) => {
    const found: { start: number; end: number; margin: number }[] = [];
    for (const place of source.places) {
      const margin = (misplaced.get(place) ?? Number.NEGATIVE_INFINITY) - barOf(source);
      if (margin < 0) continue;
      const last = found.at(-1);
      if (last && place.sentence.end <= last.end) last.margin = Math.max(last.margin, margin);
      else found.push({ ...passageAround(place, misplaced), margin });
    }
    return {
      findings: found.map((passage) => deepFinding(source.text, passage, passage.margin)),
      warnings: shortlists[item]?.every((place) => misplaced.has(place)) ? [] : [UNREAD_SENTENCES],
    };
  });
}
