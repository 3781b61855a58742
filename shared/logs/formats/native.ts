import { ApiError, parseOrThrow } from "../../schemas/errors.ts";
import { firstPendingStep, isCheckable, runSchema, trajectorySchema } from "../../schemas/trajectory.ts";
import type { OwnWarning } from "../../schemas/verdict.ts";
import { readData } from "../content.ts";
import { asName, asObject, isObject, type JsonObject } from "../json.ts";
import { Coverage } from "../ledger/coverage.ts";
import { notes } from "../notes.ts";
import type { Note, Place, Reading } from "../types.ts";
import { withLenientInputs } from "./native-inputs.ts";

/** Names that people give these fields by habit. The warning for one says what to call it. */
const MISNOMERS = {
  obs: [
    "observation",
    "observations",
    "output",
    "result",
    "response",
    "content",
    "tool_output",
    "tool_result",
  ],
  args: ["arguments", "input", "parameters"],
};

export function isNativeStep(value: unknown): boolean {
  return isObject(value) && typeof value.tool === "string" && !("type" in value) && !("role" in value);
}

export function isNativeRecord(value: JsonObject): boolean {
  return Array.isArray(value.steps) && value.steps.some((step) => isObject(step) && "tool" in step);
}

/** A record of an agent that called nothing. It has no mark of its own, so it must hold no other log. */
export function isSteplessRecord(value: JsonObject): boolean {
  const { steps, answer, task, world, context, tools } = value;
  const isEmpty = Array.isArray(steps) && steps.length === 0;
  const isChat = steps === undefined && answer != null && (task ?? context ?? tools) != null;
  return (isEmpty || isChat) && runSchema.safeParse({ task, world, steps: [] }).success;
}

/** Whether a value that holds no log was meant as a native record, and so deserves that format's errors. */
export function resemblesNative(value: unknown): boolean {
  return (
    isObject(value) &&
    (Object.keys(value).length === 0 || ["steps", "task", "world", "answer"].some((key) => key in value))
  );
}

function misnamedFields(step: JsonObject): { key: string; expected: string }[] {
  return Object.entries(MISNOMERS).flatMap(([expected, names]) => {
    const key = step[expected] == null ? names.find((name) => step[name] != null) : undefined;
    return key ? [{ key, expected }] : [];
  });
}

function notesOn(step: JsonObject, hasRun: boolean): Note[] {
  const misnamed = misnamedFields(step).map(({ key, expected }) => notes.misnamedField(key, expected));
  const lost = hasRun && step.obs === undefined && misnamed.length === 0 ? [notes.missingResult()] : [];
  return [...misnamed, ...lost, ...readData(step.obs).unread.map(notes.unreadContent)];
}

function readRecord(record: unknown, place: Place): Reading {
  const fields = asObject(record);
  const complete = fields.steps === undefined && fields.answer != null ? { ...fields, steps: [] } : record;
  // Beside other runs, an empty one costs only itself.
  const schema = place.path.length > 0 ? runSchema : trajectorySchema;
  const trajectory = parseOrThrow(schema, withLenientInputs(complete));
  const steps = asObject(complete).steps as JsonObject[];
  const pending = firstPendingStep(trajectory.steps);
  const warnings: OwnWarning[] = [
    ...readData([fields.system, fields.context, fields.answer]).unread.map(notes.unreadContent),
    ...steps.flatMap((fields, step) => notesOn(fields, step < pending).map((note) => ({ ...note, step }))),
    ...(isCheckable(trajectory) ? [] : [notes.noToolCalls()]),
  ];
  const warnedOf = steps.flatMap((step) => misnamedFields(step).map(({ key }) => step[key]));
  const id = asName(fields.id);
  return {
    run: {
      ...(id !== undefined && { id }),
      ...(fields.profile != null && { profile: fields.profile }),
      format: "native",
      trajectory,
      locations: [],
      warnings,
    },
    coverage: new Coverage([trajectory, warnedOf]),
    places: [place],
    setAside: [],
  };
}

export function readNative(record: unknown, place: Place): Reading {
  try {
    return readRecord(record, place);
  } catch (error) {
    const path = place.path.join(".");
    if (!(error instanceof ApiError) || path === "") throw error;
    throw new ApiError(error.code, `In the run at ${path}: ${error.message}`, {
      path: error.path ? `${path}.${error.path}` : path,
    });
  }
}
