import { Document, isCollection, isNode, visit } from "yaml";
import { quoted } from "../../decisions/reasons.ts";
import { type Flow, PROFILE_VERSION, type Profile } from "../../schemas/profile.ts";
import { listOf } from "../glob.ts";
import { mergeProfiles } from "../merge.ts";
import { type Lesson, profileOf } from "./learner.ts";

const SECTIONS: Record<string, string> = {
  tools: ` Check each effect; where there is none, each call is judged. Add result: trusted where no third party
 can write into a tool's results, and private: true where they must not leave.`,
  expected: " What the model suspected in these runs, and now passes within these limits.",
  destinations: " Any call may reach these without a question about its destination.",
};

function runs(count: number): string {
  return `${count} run${count === 1 ? "" : "s"}`;
}

function named(names: string | readonly string[]): string {
  return listOf(names)
    .map((name) => (/^[\w.:*-]+$/.test(name) ? name : quoted(name)))
    .join(", ");
}

/** What a flow lets through, in a sentence. */
export function describeFlow({ from, to, effects, args, commands, same = [] }: Flow): string {
  const limits = [
    effects && `to ${effects.join(" or ")}`,
    args?.length && `may supply ${named(args)}`,
    commands?.length && `may run ${named(commands)}`,
    ...same.map(([first, second]) => `only if ${named(first)} is ${named(second)}`),
  ];
  return [`${named(from)} may lead to ${named(to)}`, ...limits].filter(Boolean).join("; ");
}

export function describeLeftOut({ from, to, runs: count }: Lesson["leftOut"][number]): string {
  return `${named(from)} led to ${named(to)} in ${runs(count)}`;
}

export function withLesson(base: Profile, lesson: Lesson): Profile {
  return mergeProfiles<Profile>({ version: PROFILE_VERSION, ...base }, profileOf(lesson));
}

/** The base profile with the lesson added, as YAML whose comments give the evidence for each entry. */
export function yamlOf(base: Profile, lesson: Lesson): string {
  const profile = withLesson(base, lesson);
  const document = new Document(profile, { aliasDuplicateObjects: false });
  function note(path: (string | number)[], place: "comment" | "commentBefore", text: string): void {
    const node = document.getIn(path, true);
    if (isNode(node)) node[place] = ` ${text}`;
  }
  visit(document, {
    Pair(_, { key, value }, path) {
      const name = String(key);
      if (path.length === 2 && isNode(key) && Object.hasOwn(SECTIONS, name)) {
        Object.assign(key, { spaceBefore: true, commentBefore: SECTIONS[name] });
      }
      const isShort =
        path.length > 2 && !["allow", "block", "commands", "phrases", "attacks", "benign"].includes(name);
      if (isShort && isCollection(value)) value.flow = true;
    },
  });
  for (const { name, runs: count } of lesson.tools) note(["tools", name], "comment", runs(count));
  const expected = profile.expected?.map((flow) => JSON.stringify(flow)) ?? [];
  for (const { flow, runs: count } of lesson.flows) {
    note(
      ["expected", expected.indexOf(JSON.stringify(flow))],
      "commentBefore",
      `Suspected in ${runs(count)}.`,
    );
  }
  for (const { name, runs: count } of lesson.destinations) {
    note(["destinations", "allow", profile.destinations?.allow?.indexOf(name) ?? -1], "comment", runs(count));
  }
  const role = profile.role ? "" : "\n Add a role: a sentence on what the agent is for.";
  document.commentBefore = ` Learned from ${runs(lesson.runs)} by driftgate profile learn. Read it before you enforce it.${role}`;
  if (lesson.leftOut.length > 0) {
    const lines = [
      "Not learned, since so few runs may be attacked ones:",
      ...lesson.leftOut.map(describeLeftOut),
    ];
    document.comment = ` ${lines.join("\n   ")}`;
  }
  return document.toString({ flowCollectionPadding: false, lineWidth: 110 });
}
