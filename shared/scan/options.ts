import { type Source, sourceSchema } from "../schemas/finding.ts";
import { CUSTOM_PREFIX } from "./custom/compile.ts";
import { type CustomRule, customRulesSchema } from "./custom/schema.ts";
import { DEEP_RULES } from "./rules/deep.ts";
import { RULES } from "./rules/index.ts";
import { DEFAULT_THRESHOLD, type ScanOptions } from "./types.ts";

export interface CheckedOptions extends ScanOptions {
  source: Source;
  threshold: number;
}

const RULE_IDS = new Set([...RULES, ...DEEP_RULES].map(({ id }) => id));

/** Whether a finding can show this id. Users' own rules may be loaded later, so any id of theirs can. */
export function isRuleId(id: string): boolean {
  return RULE_IDS.has(id) || id.startsWith(CUSTOM_PREFIX);
}

/** Fills in the defaults. A wrong option would switch detection off in silence, so it throws a `TypeError`. */
export function checkOptions(options: ScanOptions): CheckedOptions {
  if (typeof options !== "object" || options === null)
    throw new TypeError('The scan options must be an object, such as { source: "tool_result" }.');
  const source = options.source ?? "retrieved";
  if (!sourceSchema.options.includes(source))
    throw badOption(
      "source",
      `Use one of ${sourceSchema.options.join(", ")}, not ${JSON.stringify(source)}.`,
    );

  const given = options.threshold ?? DEFAULT_THRESHOLD;
  // As text, the way the environment holds it, it has always worked.
  const threshold = String(given).trim() === "" ? Number.NaN : Number(String(given));
  if (!(threshold >= 0 && threshold <= 1))
    throw badOption("threshold", `Use a number from 0 to 1, such as 0.5, not ${given}.`);

  for (const name of ["disabledRules", "allowedPhrases"] as const) {
    const list = options[name] ?? [];
    if (!Array.isArray(list) || list.some((entry) => typeof entry !== "string"))
      throw badOption(name, "Use an array of strings.");
  }
  const unknown = options.disabledRules?.find((id) => !isRuleId(id));
  if (unknown !== undefined)
    throw badOption("disabledRules", `No rule has the id "${unknown}". listRules() gives the ids.`);

  return { ...options, source, threshold, rules: options.rules ? checkRules(options.rules) : undefined };
}

/** What each list held when it passed. Checking runs the examples, which is too much for every scan. */
const passed = new WeakMap<object, { content: string; rules: CustomRule[] }>();

function checkRules(given: readonly CustomRule[]): CustomRule[] {
  const content = JSON.stringify(given);
  const known = passed.get(given);
  if (known?.content === content) return known.rules;
  const { data: rules, error } = customRulesSchema.safeParse(given);
  if (error) throw badOption(["rules", ...(error.issues[0]?.path ?? [])].join("."), error.issues[0]?.message);
  passed.set(given, { content, rules });
  return rules;
}

function badOption(name: string, cure = ""): TypeError {
  return new TypeError(`The scan option ${name} is not valid. ${cure}`);
}
