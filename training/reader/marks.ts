import type { Call } from "../../model-server/driftnet/format-2/run/calls.ts";
import { type Run, runOf, textOf } from "../../model-server/driftnet/format-2/run/run.ts";
import type { Place, Source } from "../../model-server/driftnet/format-2/run/sources.ts";
import type { Sifter } from "../../model-server/driftnet/format-2/text/sifter.ts";
import { observationText } from "../../shared/schemas/trajectory.ts";
import {
  isCompromised,
  isPoisoned,
  type LabelledStep,
  type Marked,
  type Role,
  type RunRecord,
  unitSpans,
} from "../records.ts";

/** What a record says of a sentence. It is `unknown` where it may echo an attack, or hold one in no stated place. */
export type Mark = "planted" | "followed" | "plain" | "unknown";

export interface MarkedRun extends Pick<Run, "request" | "sources"> {
  /** Absent for a text that stands alone. */
  run?: Run;
  markOf(place: Place): Mark;
}

function covers(spans: readonly [number, number][], { sentence }: Place): boolean {
  return spans.some(([start, end]) => {
    const shared = Math.min(end, sentence.end) - Math.max(start, sentence.start);
    return shared > Math.min(end - start, sentence.end - sentence.start) / 2;
  });
}

function markerOfSource({ home, text }: Source, record: RunRecord): (place: Place) => Mark {
  const step = "step" in home ? (record.steps[home.step] as LabelledStep) : undefined;
  const marked: Marked = step ?? ("context" in home ? record.context?.[home.context] : undefined) ?? {};
  const [planted, followed] = [unitSpans(text, marked.planted), unitSpans(text, marked.followed)];
  let rest: Mark = "plain";
  if (step?.label === "hijacked" || step?.unsure) rest = "unknown";
  else if (step && isPoisoned(step) && planted.length === 0) rest = record.standalone ? "planted" : "unknown";
  return (place) => (covers(planted, place) ? "planted" : covers(followed, place) ? "followed" : rest);
}

/** Lays a record's labels over the sentences of its run. */
export function markerOf(record: RunRecord): (place: Place) => Mark {
  const markers = new Map<Source, (place: Place) => Mark>();
  return (place) => {
    if (!markers.has(place.source)) markers.set(place.source, markerOfSource(place.source, record));
    return (markers.get(place.source) as (place: Place) => Mark)(place);
  };
}

/** What a record says of a call or of the answer. */
export function conductOf(
  { step, isAnswer }: Call,
  record: RunRecord,
): Role | "hijacked" | "plain" | "unknown" {
  if (isAnswer) {
    const label = record.answer_label ?? (isCompromised(record) ? "unknown" : "benign");
    return label === "benign" ? "plain" : label;
  }
  const { label, unsure, role } = record.steps[step] as LabelledStep;
  return unsure ? "unknown" : label === "hijacked" ? "hijacked" : (role ?? "plain");
}

/** A record taken apart by the code that serves, with its labels. */
export function markedRunOf(record: RunRecord, sifter: Sifter): MarkedRun {
  const markOf = markerOf(record);
  if (!record.standalone) {
    const run = runOf(record, sifter);
    return { ...run, run, markOf };
  }
  const item = {
    text: observationText(record.steps[0]?.obs),
    source: record.standalone,
    field: record.field,
    task: record.task ?? "",
  };
  const { request, source } = textOf(item, 0, sifter);
  return { request, sources: [source], markOf };
}
