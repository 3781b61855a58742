import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";

/** JSON as agents' settings have it, with comments and trailing commas. An empty text gives undefined. */
export function parseJsonc(text: string, refuse: (fault: string) => Error): unknown {
  const errors: ParseError[] = [];
  const options = { allowTrailingComma: true, allowEmptyContent: true };
  const value: unknown = parse(text.replace(/^\uFEFF/, " "), errors, options);
  const [first] = errors;
  if (!first) return value;
  const line = text.slice(0, first.offset).split("\n").length;
  throw refuse(`is not valid JSON at line ${line} (${printParseErrorCode(first.error)})`);
}
