/** One way to ask for a ruling. Servers differ in which of these fields they take. */
export interface Dialect {
  name: string;
  fields: Record<string, unknown>;
}

// A list, since llama.cpp's grammars hold only whole numbers to a minimum and a maximum.
const PROBABILITIES = [0.01, 0.05, 0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99];
const STEADY_AND_SHORT = { temperature: 0, max_tokens: 1024 };

/** The reason comes first, so that the number follows from it. */
function schemaFormat(reasonBounds: object): object {
  const schema = {
    type: "object",
    properties: {
      reason: { type: "string", ...reasonBounds },
      probability: { type: "number", enum: PROBABILITIES },
    },
    required: ["reason", "probability"],
    additionalProperties: false,
  };
  return { type: "json_schema", json_schema: { name: "ruling", strict: true, schema } };
}

/** The strictest first. */
export const DIALECTS: readonly Dialect[] = [
  { name: "json_schema", fields: { response_format: schemaFormat({ maxLength: 200 }), ...STEADY_AND_SHORT } },
  // OpenAI's reasoning models refuse both temperature and max_tokens.
  { name: "reasoning", fields: { response_format: schemaFormat({}), max_completion_tokens: 4096 } },
  { name: "json_object", fields: { response_format: { type: "json_object" }, ...STEADY_AND_SHORT } },
  { name: "plain", fields: STEADY_AND_SHORT },
];
