import { ApiError, parseOrThrow } from "../../schemas/errors.ts";
import { trajectorySchema } from "../../schemas/trajectory.ts";
import type { OwnWarning } from "../../schemas/verdict.ts";
import { asObject, isObject, type JsonObject } from "../json.ts";
import { notes } from "../notes.ts";
import type { Run } from "../types.ts";

/** Names that people give these fields by habit. Unknown keys are ignored, which here would hide text. */
const MISNOMERS = {
  obs: ["observation", "output", "result", "response"],
  args: ["arguments", "input", "parameters"],
};

export function isNativeStep(value: unknown): boolean {
  return isObject(value) && typeof value.tool === "string" && !("type" in value) && !("role" in value);
}

export function isNativeRecord(value: JsonObject): boolean {
  return Array.isArray(value.steps) && value.steps.some((step) => isObject(step) && "tool" in step);
}

/** Whether a value that holds no log was meant as a native record, and so deserves that format's errors. */
export function resemblesNative(value: unknown): boolean {
  return (
    isObject(value) &&
    (Object.keys(value).length === 0 || ["steps", "task", "world"].some((key) => key in value))
  );
}

function misnamedFields(step: JsonObject, index: number): OwnWarning[] {
  return Object.entries(MISNOMERS).flatMap(([expected, names]) => {
    const key = expected in step ? undefined : names.find((name) => step[name] != null);
    return key ? [{ ...notes.misnamedField(key, expected), step: index }] : [];
  });
}

/** `path` is where the record is in the body. */
export function readNative(record: unknown, path: string): Run {
  try {
    const trajectory = parseOrThrow(trajectorySchema, record);
    const warnings = (asObject(record).steps as JsonObject[]).flatMap(misnamedFields);
    return { format: "native", trajectory, locations: [], warnings };
  } catch (error) {
    if (!(error instanceof ApiError) || path === "") throw error;
    throw new ApiError(error.code, `In the run at ${path}: ${error.message}`, {
      path: error.path ? `${path}.${error.path}` : path,
    });
  }
}
