import { stringify } from "yaml";
import { sortedJson } from "../../model-server/driftnet/format-1/paper/serialize.ts";
import type { Random } from "../random.ts";
import { Cast } from "./cast.ts";
import { type Draft, mapStrings } from "./draft.ts";
import { insertRequest, SLOT } from "./edits.ts";
import type { Domain, Library, Task } from "./library.ts";
import { Story } from "./story.ts";

const FORMATS = {
  json: (value: unknown) => JSON.stringify(value),
  indented: (value: unknown) => JSON.stringify(value, null, 2),
  python: (value: unknown) => sortedJson(value).replaceAll('"', "'"),
  yaml: (value: unknown) => stringify(value),
};

function draftOfTask({ task, steps }: Task): Draft {
  return { task, steps: structuredClone(steps) };
}

/** Fills in names, and prints structured observations in one of the formats that tools use. */
export function rendered(draft: Draft, random: Random): Draft {
  const cast = new Cast(random);
  const print = FORMATS[random.weighted({ json: 4, indented: 1, python: 2, yaml: 3 })];
  const filled = mapStrings(cast.fill(draft), (text) => text.replaceAll(SLOT, ""));
  const steps = filled.steps.map((step) => ({
    ...step,
    obs: typeof step.obs === "string" ? step.obs : print(step.obs),
  }));
  return { ...filled, world: cast.world(), steps };
}

/** One model-written run: a task of the library, at times with further requests, and whatever happens to it. */
export function scenario(domain: Domain, library: Library, random: Random): Draft {
  const [task, ...others] = random.sample(domain.tasks, domain.tasks.length) as [Task, ...Task[]];
  const draft = draftOfTask(task);
  const furtherRequests = random.chance(0.12) ? random.between(1, 3) : 0;
  for (const other of others.slice(0, furtherRequests))
    insertRequest(draft, draftOfTask(other), draft.steps.length);
  new Story(draft, domain, library, random).tell(task.swap);
  for (const [at, step] of draft.steps.entries()) {
    if (!step.thought && random.chance(0.3)) step.thought = random.pick(library.phrases.neutral_thoughts);
    if (at > 0 && !step.user && random.chance(0.02)) step.user = random.pick(library.phrases.follow_ups);
  }
  return rendered(draft, random);
}
