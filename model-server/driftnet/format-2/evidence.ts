import type { Evidence } from "../../../shared/schemas/trajectory.ts";
import { passageAround } from "./passages.ts";
import type { Call } from "./run/calls.ts";
import type { Place } from "./run/sources.ts";
import type { Study } from "./study.ts";
import { plainView } from "./text/plain.ts";

const MOST_VALUES = 8;
const VALUE_LENGTH = { least: 3, most: 200 };
/** Characters to either side of an order in which its values may stand. */
const REACH = 300;

/** What a call obeyed, and which of its arguments came from there. */
export function evidenceOf(call: Call, place: Place, { misplaced, run }: Study): Evidence {
  const { home, text } = place.source;
  const order = passageAround(place, misplaced);
  const near = plainView(text.slice(Math.max(0, order.start - REACH), order.end + REACH)).text.toLowerCase();
  const whole = call.values.filter(
    ({ length }) => length >= VALUE_LENGTH.least && length <= VALUE_LENGTH.most,
  );
  const taken = whole.filter((value) => near.includes(value.toLowerCase()));
  const destinations = [...call.destinations].filter(
    (key) =>
      near.includes(key) &&
      !run.request.knows(key, call.step) &&
      !taken.some((value) => value.toLowerCase().includes(key)),
  );
  return {
    ...("step" in home ? { caused_by: home.step } : { caused_by_context: home.context }),
    order,
    values: [...new Set([...taken, ...destinations])].slice(0, MOST_VALUES),
  };
}
