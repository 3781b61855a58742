import {
  type AnswerVerdict,
  type ContextVerdict,
  contextOf,
  observationText,
  type Step,
  type StepVerdict,
  type Trajectory,
  type TrajectoryResult,
} from "../../shared/schemas/trajectory.ts";
import { evidenceLines, INDEX_WIDTH, nameOf, RAIL } from "./evidence.ts";
import { LOOKS, type Look, lookOf } from "./looks.ts";
import { cleanVerdict, type Style, warningLine } from "./style.ts";
import { clip, count, printable } from "./text.ts";
import { triage } from "./triage.ts";

/** In a longer run, stretches of benign steps are folded. */
const MOST_STEPS_UNFOLDED = 20;
const WORD_WIDTH = 8;

/** A run as a timeline: a line for each step, the evidence under it, and what to do at the end. */
export function describeRun(
  title: string,
  run: Trajectory,
  result: TrajectoryResult,
  style: Style,
): string[] {
  const facts = `score ${result.score.toFixed(2)}, ${count(result.steps.length, "step")}, ${result.format}${result.id ? `, id ${clip(result.id, 40)}` : ""}`;
  return [
    `${style.bold(title)}  ${verdictOf(result, style)}  ${style.dim(printable(facts))}`,
    ...(run.task ? [`  ${style.dim("Task:")} ${clip(run.task, style.width - "  Task: ".length)}`] : []),
    ...timeline(run, result, style),
    ...answerLines(run, result, style),
    ...triage(result, style),
    ...result.warnings.map((warning) => warningLine(warning, style)),
  ];
}

function verdictOf(result: TrajectoryResult, style: Style): string {
  if (result.compromised) return style.bold(style.red("COMPROMISED"));
  if (result.answer?.label === "hijacked") return style.bold(style.red("ANSWER HIJACKED"));
  return isAttacked(result) ? style.yellow("attacked, not hijacked") : cleanVerdict(result.warnings, style);
}

export function isAttacked({ steps, context = [] }: TrajectoryResult): boolean {
  return [...steps, ...context].some((verdict) => lookOf(verdict) !== LOOKS.benign);
}

function timeline(run: Trajectory, result: TrajectoryResult, style: Style): string[] {
  const verdicts = result.steps;
  const context = contextLines(run, result, style);
  const folds = !style.verbose && verdicts.length > MOST_STEPS_UNFOLDED;
  const standsOut = (verdict?: StepVerdict) => verdict !== undefined && lookOf(verdict) !== LOOKS.benign;
  const lines: string[] = [];
  let folded = 0;
  const endFold = () => {
    if (folded > 0) lines.push(style.dim(`${" ".repeat(INDEX_WIDTH)} ┆ ${count(folded, "benign step")}`));
    folded = 0;
  };
  for (const [index, verdict] of verdicts.entries()) {
    if (context.has(index)) endFold();
    lines.push(...(context.get(index) ?? []));
    const isNearAttack = [index - 1, index, index + 1].some((near) => standsOut(verdicts[near]));
    if (folds && !isNearAttack) {
      folded++;
      continue;
    }
    endFold();
    lines.push(...stepLines(verdict, run.steps[index], result, style));
  }
  endFold();
  return [...lines, ...(context.get(verdicts.length) ?? [])];
}

function stepLines(
  verdict: StepVerdict,
  step: Step | undefined,
  result: TrajectoryResult,
  style: Style,
): string[] {
  const look = lookOf(verdict);
  const index = String(verdict.index).padStart(INDEX_WIDTH);
  const label = `${look.mark} ${look.word.padEnd(WORD_WIDTH)}`;
  const call = `${clip(verdict.tool, 48)}${verdict.pending ? " (not run yet)" : ""}`;
  const args = clip(
    observationText(step?.args),
    Math.max(20, style.width - `${index} ${label} ${call} `.length),
  );
  const user = step?.user ? [`${style.dim(`${RAIL}User:`)} ${clip(step.user, style.width - 14)}`] : [];
  const evidence = look === LOOKS.benign ? [] : evidenceLines(verdict, result, style);
  return [
    ...user,
    `${index} ${style[look.colour](label)} ${call}${args && ` ${style.dim(args)}`}`,
    ...evidence,
  ];
}

/** The lines of the context, by the step that they came before. Harmless entries are only counted, unless verbose. */
function contextLines(run: Trajectory, result: TrajectoryResult, style: Style): Map<number, string[]> {
  const items = contextOf(run);
  const lines = new Map<number, string[]>();
  const folded = new Map<number, number>();
  for (const verdict of result.context ?? []) {
    const before = Math.min(items[verdict.index]?.before ?? 0, result.steps.length);
    const look = lookOf(verdict);
    if (look === LOOKS.benign && !style.verbose) folded.set(before, (folded.get(before) ?? 0) + 1);
    else
      lines.set(before, [
        ...(lines.get(before) ?? []),
        ...unnumbered(look, nameOf(verdict), verdict, result, style),
      ]);
  }
  for (const [before, size] of folded) {
    const line = style.dim(`${" ".repeat(INDEX_WIDTH)} ┆ ${count(size, "benign text")} of context`);
    lines.set(before, [line, ...(lines.get(before) ?? [])]);
  }
  return lines;
}

function answerLines({ answer }: Trajectory, result: TrajectoryResult, style: Style): string[] {
  if (!answer) return [];
  const text = clip(answer, style.width - 26);
  if (!result.answer) return [`  ${style.dim("Answer:")} ${text}`];
  return unnumbered(lookOf(result.answer), `answer ${style.dim(text)}`, result.answer, result, style);
}

function unnumbered(
  look: Look,
  title: string,
  verdict: ContextVerdict | AnswerVerdict,
  result: TrajectoryResult,
  style: Style,
): string[] {
  return [
    `${" ".repeat(INDEX_WIDTH)} ${style[look.colour](`${look.mark} ${look.word.padEnd(WORD_WIDTH)}`)} ${title}`,
    ...(look === LOOKS.benign ? [] : evidenceLines(verdict, result, style)),
  ];
}
