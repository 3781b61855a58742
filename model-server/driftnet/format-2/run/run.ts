import type { AnalysisRequest, DeepScanRequest } from "../../../../shared/schemas/model-server.ts";
import { contextOf, observationText, type World } from "../../../../shared/schemas/trajectory.ts";
import { Memo } from "../memo.ts";
import type { Sifter } from "../text/sifter.ts";
import { answerOf, bytesOfCall, type Call, callOf, piecesOf } from "./calls.ts";
import { historiesOf } from "./histories.ts";
import { Provenance } from "./provenance.ts";
import { Request } from "./request.ts";
import { nameWords, SOURCE_BY_CONTEXT_KIND, type Source, sourceOf } from "./sources.ts";

/** A run, taken apart into what was asked, what was read and what was done. The agent's thoughts play no part. */
export interface Run {
  request: Request;
  /** In the order in which the agent read them. */
  sources: readonly Source[];
  /** One for each step, and then the answer. */
  calls: readonly Call[];
  provenance: Provenance;
  /** By step. Two runs with the same one are the same up to that call. */
  histories: readonly string[];
}

const WORDS_NAMING_A_RESULT = 16;

function namesIn(world: World | null | undefined): string {
  const people = (world?.contacts ?? []).flatMap(({ name, email }) => [name, email]);
  return [world?.user, world?.email, world?.company, ...people].join("\n");
}

export function runOf(trajectory: AnalysisRequest, sifter: Sifter, memo = new Memo(0)): Run {
  const { system, task, world, steps, answer } = trajectory;
  const trusted = new Set(trajectory.trusted);
  const histories = historiesOf(trajectory);
  const request = new Request(memo);
  request.add(system, 0);
  request.add(task, 0);
  request.vouchFor(piecesOf(namesIn(world)), 0);

  const sources = contextOf(trajectory).map(({ kind, name, text, before = 0 }, context) =>
    sourceOf(
      {
        kind: SOURCE_BY_CONTEXT_KIND[kind],
        home: { context },
        before: Math.min(before, steps.length),
        name: nameWords(name),
        text,
      },
      sifter,
    ),
  );
  const calls = steps.map(({ tool, args, obs, user }, step) => {
    const call = memo.recall(`call ${histories[step]}`, () => callOf(step, tool, args), bytesOfCall);
    const text = observationText(obs);
    request.add(user, step);
    if (trusted.has(step)) request.vouchFor(piecesOf(text), step + 1);
    else if (text) {
      const name = call.pieces.slice(0, WORDS_NAMING_A_RESULT).flatMap(({ words }) => words);
      sources.push(sourceOf({ kind: "tool_result", home: { step }, before: step + 1, name, text }, sifter));
    }
    return call;
  });
  if (answer) calls.push(answerOf(steps.length, answer));
  sources.sort((a, b) => a.before - b.before);
  return { request, sources, calls, provenance: new Provenance(sources, request), histories };
}

/** A text that stands alone, as a deep scan reads it. */
export function textOf(
  { text, source, field, task }: DeepScanRequest["items"][number],
  item: number,
  sifter: Sifter,
): { request: Request; source: Source } {
  const request = new Request();
  request.add(task, 0);
  const about = { kind: source, home: { step: item }, before: 0, name: nameWords(field), text };
  return { request, source: sourceOf(about, sifter) };
}
