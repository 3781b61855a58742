import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ApiError } from "../schemas/errors.ts";
import { trajectorySchema } from "../schemas/trajectory.ts";
import { LOG_FORMATS, readRuns, runsFromValue } from "./index.ts";
import { errorOf, jsonLines, readOne } from "./testing/read.ts";
import { ANSWER, ANSWERED_SCRIPT, SCRIPT, SYSTEM_PROMPT, stepsOf, type Turn } from "./testing/script.ts";
import { WRITERS } from "./testing/writers.ts";

const text = fc.stringMatching(/^[a-zé€][a-z "\\{<\n]{3,12}[a-z]$/);
const scripts = fc
  .array(
    fc.record({
      thought: fc.option(text, { nil: undefined }),
      calls: fc.array(
        fc.record({ tool: fc.constantFrom("read", "send"), args: fc.record({ value: text }), result: text }),
        { minLength: 1, maxLength: 3 },
      ),
    }),
    { minLength: 1, maxLength: 4 },
  )
  .map((turns): Turn[] => [
    ...turns.map((turn, at) => ({
      ...turn,
      user: at === 0 ? "Do it." : undefined,
      calls: turn.calls.map((made, n) => ({ ...made, id: `call_${at}_${n}` })),
    })),
    { calls: [{ id: "call_last", tool: "finish", args: {} }] },
  ]);

/** Replaces one value somewhere inside a log. */
function damage(log: unknown, position: number, junk: unknown): unknown {
  let count = 0;
  JSON.stringify(log, (_key, value) => {
    count++;
    return value;
  });
  let left = (position % (count - 1)) + 1;
  return JSON.parse(JSON.stringify(log, (_key, value) => (left-- === 0 ? junk : value)));
}

it("has a writer for every foreign format", () => {
  expect(new Set(["native", ...WRITERS.map(({ format }) => format)])).toEqual(new Set(LOG_FORMATS));
});

describe.each(WRITERS)("$name", ({ format, write, callsOnly, hasNoIds }) => {
  const system = JSON.stringify(write(SCRIPT)).includes(SYSTEM_PROMPT) ? SYSTEM_PROMPT : undefined;
  const expected = (script: Turn[]) =>
    callsOnly
      ? { steps: stepsOf(script).map(({ user: _user, thought: _thought, ...step }) => step) }
      : { system, task: script[0]?.user, steps: stepsOf(script) };

  it("gives the same trajectory as every other format, with no warning", () => {
    const run = readOne(write(SCRIPT));
    expect(run.trajectory).toEqual(expected(SCRIPT));
    expect(run).toMatchObject({ format, warnings: [] });
  });

  it("gives back any run", () => {
    fc.assert(
      fc.property(
        scripts,
        (script) => void expect(readOne(write(script)).trajectory).toEqual(expected(script)),
      ),
      { seed: 1, numRuns: 25 },
    );
  });

  it.skipIf(callsOnly)("takes the last reply as the answer, and says where it is", () => {
    const run = readOne(write(ANSWERED_SCRIPT));
    expect(run.trajectory).toEqual({ ...expected(ANSWERED_SCRIPT), answer: ANSWER });
    expect(run).toMatchObject({ answerLocation: { message_index: expect.any(Number) }, warnings: [] });
  });

  it("says where each call and result is", () => {
    const { locations } = readOne(write(SCRIPT));
    const ids = SCRIPT.flatMap(({ calls }) => calls.map(({ id }) => (hasNoIds ? undefined : id)));
    expect(locations.map(({ call_id }) => call_id)).toEqual(ids);
    expect(locations.map(({ message_index }) => typeof message_index)).toEqual(Array(4).fill("number"));
    expect(locations.map(({ result_index }) => result_index !== undefined)).toEqual([
      true,
      true,
      true,
      false,
    ]);
  });

  it("is found as JSON Lines, inside an export and inside a string", () => {
    const log = write(SCRIPT);
    const bodies = [
      jsonLines(Array.isArray(log) ? log : [log]),
      JSON.stringify({ data: [{ row: 1, log }] }, null, 2),
      JSON.stringify({ body: JSON.stringify(log) }),
    ];
    for (const body of bodies)
      expect(readRuns(body).map(({ trajectory }) => trajectory)).toEqual([expected(SCRIPT)]);
  });

  it("can be demanded, and is not passed off as another format", () => {
    expect(runsFromValue(write(SCRIPT), { format })[0]?.trajectory).toEqual(expected(SCRIPT));
    const error = errorOf(() =>
      runsFromValue(write(SCRIPT), { format: format === "mcp" ? "gemini" : "mcp" }),
    );
    expect(error.message).toContain(format);
  });

  it("leaves the caller's value as it was", () => {
    const log = write(SCRIPT);
    runsFromValue(log);
    expect(log).toEqual(write(SCRIPT));
  });

  it("answers a damaged log with valid runs or a 400, and never a crash", () => {
    const junk = fc.constantFrom(null, 0, true, "", "x", "{", [], [null], [[]], {}, { type: 1 });
    const property = fc.property(fc.nat(), junk, (position, value) => {
      try {
        for (const { trajectory } of runsFromValue(damage(write(SCRIPT), position, value))) {
          if (trajectory.steps.length > 0) trajectorySchema.parse(trajectory);
        }
      } catch (error) {
        if (!(error instanceof ApiError) || error.status !== 400) throw error;
      }
    });
    fc.assert(property, { seed: 2, numRuns: 100 });
  });
});
