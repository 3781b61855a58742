import type { Trajectory } from "../../../shared/schemas/trajectory.ts";
import { CliError } from "../../errors.ts";
import type { Call } from "../agents/agent.ts";
import type { Scene } from "../scene.ts";
import { type CallItem, type Item, trajectoryOf } from "./items.ts";
import { isSameCall, merge } from "./merge.ts";
import { rulesAndSkills } from "./rules.ts";
import { readTranscript } from "./transcript.ts";

/** These keep a long session quick, and within what a deployment accepts. */
export const WINDOW = { calls: 200, characters: 1_500_000 };

function sizeOf(item: Item): number {
  if (item.kind === "context") return item.item.text.length;
  return item.kind === "call" ? (item.obs?.length ?? 0) + JSON.stringify(item.args ?? "").length : 0;
}

/** What was asked for, and the rules, hold for the whole session. */
function lasts(item: Item): boolean {
  return item.kind === "context" ? item.item.kind === "instructions" : item.kind !== "call";
}

export function recent(items: Item[]): Item[] {
  let calls = 0;
  let characters = 0;
  const lastTooOld = items.findLastIndex((item) => {
    calls += Number(item.kind === "call");
    characters += sizeOf(item);
    // The newest result stays whatever its size, or padding would hide it.
    return calls > WINDOW.calls || (characters > WINDOW.characters && calls > 1);
  });
  return items.filter((item, at) => at > lastTooOld || lasts(item));
}

function sessionOf({ agent, transcript, journal }: Scene): Item[] {
  const seen = journal.read();
  const written = transcript ? readTranscript(transcript, !agent.rewritesTranscript) : [];
  if (written || seen.length > 0) return merge(written ?? [], seen);
  throw new CliError("unknown_format", `${transcript} is not a transcript of ${agent.title}.`);
}

/** The session so far, with `call` as its one proposed step. Calls beside it are judged by their own hooks. */
export function runUpTo(call: Call, scene: Scene): Trajectory {
  const session = sessionOf(scene);
  const isWaiting = (item: Item): item is CallItem =>
    item.kind === "call" && (item.obs === undefined || (item.obs === "" && !!call.id && item.id === call.id));
  const thought = session.filter(isWaiting).findLast((item) => isSameCall(item, call))?.thought;
  const past = recent(session.filter((item) => !isWaiting(item)));
  return trajectoryOf([...rulesAndSkills(scene, session), ...past, { kind: "call", ...call, thought }]);
}
