/** A value that Python's `repr` or `json.dumps` wrote. */
export interface Literal {
  /** As `json.dumps` writes it: with spaces, and with the `.0` of a float, which a parsed number loses. */
  json: string;
  /** Of a list or a tuple. */
  items?: Literal[];
  /** Of a dictionary, or the keyword arguments of a constructor. */
  fields?: Map<string, Literal>;
}

const TOKEN =
  /'[^'\\]*(?:\\.[^'\\]*)*'|"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.]*(?:[eE][+-]?\d+)?|-?[A-Za-z_][\w.]*|\.\.\.|\S/g;
const ESCAPE = /\\(?:x(\w{2})|u(\w{4})|U(\w{8})|(.))/g;
const CONTROLS: Record<string, string> = { b: "\b", f: "\f", n: "\n", r: "\r", t: "\t" };

function unquoted(token: string): string {
  return token.slice(1, -1).replace(ESCAPE, (_, x?: string, u?: string, wide?: string, letter = "") => {
    const hex = x ?? u ?? wide;
    return hex ? String.fromCodePoint(Number.parseInt(hex, 16)) : (CONTROLS[letter] ?? letter);
  });
}

function objectOf(fields: Map<string, Literal>): Literal {
  const members = [...fields].map(([key, { json }]) => `${JSON.stringify(key)}: ${json}`);
  return { json: `{${members.join(", ")}}`, fields };
}

class Parser {
  private at = 0;
  private readonly tokens: readonly string[];

  constructor(source: string) {
    this.tokens = source.match(TOKEN) ?? [];
  }

  whole(): Literal {
    const literal = this.value();
    if (this.at < this.tokens.length) throw new SyntaxError("Text follows the value.");
    return literal;
  }

  private value(): Literal {
    const token = this.tokens[this.at++] ?? "";
    if (/^['"]./s.test(token)) return { json: JSON.stringify(unquoted(token)) };
    if (/^-?\d/.test(token)) return { json: token };
    if (token === "[" || token === "(") return this.sequence(token === "[" ? "]" : ")");
    if (token === "{") return this.dictionary();
    if (/^(?:[Tt]rue|[Ff]alse)$/.test(token)) return { json: token.toLowerCase() };
    if (!/^-?\w|^\.\.\./.test(token)) throw new SyntaxError(`No value starts with "${token}".`);
    return this.takes("(") ? this.keywords() : { json: "null" };
  }

  private sequence(end: string): Literal {
    const items: Literal[] = [];
    this.until(end, () => items.push(this.value()));
    return { json: `[${items.map(({ json }) => json).join(", ")}]`, items };
  }

  private dictionary(): Literal {
    const fields = new Map<string, Literal>();
    this.until("}", () => {
      const key = String(JSON.parse(this.value().json));
      this.expect(":");
      fields.set(key, this.value());
    });
    return objectOf(fields);
  }

  private keywords(): Literal {
    const fields = new Map<string, Literal>();
    this.until(")", () => {
      const [name, sign] = this.tokens.slice(this.at, this.at + 2);
      if (name === undefined || sign !== "=") return this.value();
      this.at += 2;
      return fields.set(name, this.value());
    });
    return objectOf(fields);
  }

  private until(end: string, readMember: () => unknown): void {
    while (!this.takes(end)) {
      readMember();
      if (this.tokens[this.at] !== end) this.expect(",");
    }
  }

  private takes(token: string): boolean {
    if (this.tokens[this.at] !== token) return false;
    this.at++;
    return true;
  }

  private expect(token: string): void {
    if (!this.takes(token)) throw new SyntaxError(`"${token}" is missing.`);
  }
}

/**
 * Undefined where the text is no such value. A bare name, such as `nan`, reads as null, and a constructor as a
 * dictionary of its keyword arguments alone.
 */
export function parsePython(source: string): Literal | undefined {
  try {
    return new Parser(source).whole();
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

export function pythonValue(literal: Literal | undefined): unknown {
  return literal && JSON.parse(literal.json);
}

/** Python's `json.dumps(value, ensure_ascii=False)`. */
export function pythonDumps(value: object): string {
  return new Parser(JSON.stringify(value)).whole().json;
}

/** Python's `json.dumps(value)`. */
export function pythonAsciiDumps(value: object): string {
  return pythonDumps(value).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
