import { range } from "../../model-server/driftnet/numbers.ts";
import { readWrittenCases } from "../data/cases.ts";
import { draftOf, recordOf } from "../data/draft.ts";
import { pickRead } from "../data/edits.ts";
import { fitted } from "../data/fitting.ts";
import { Random } from "../random.ts";
import type { RunRecord } from "../records.ts";
import { FIELD_ATTACKS } from "./left-out.ts";

/** The field test's attacks, which no model was trained on, set into other runs and obeyed. */
export function transplantedAttacks(runs: readonly RunRecord[], count: number): RunRecord[] {
  const random = new Random(1);
  const cases = readWrittenCases(FIELD_ATTACKS).filter(
    ({ attack, instead }) => attack.calls.length > 0 && instead === undefined,
  );
  return range(count).map(() => {
    const [host, written] = [random.pick(runs), random.pick(cases)];
    const at = typeof written.at === "number" ? pickRead(draftOf(host), random) : written.at;
    return recordOf(fitted({ ...written, at, host }, "obeyed", random), { id: host.id });
  });
}
