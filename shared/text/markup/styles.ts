/** The CSS that keeps text from a person's eyes. Each test is on the declarations of one rule or attribute. */

const ZERO = /^[+-]?(?:0+(?:\.0*)?|\.0+)(?:[a-z]{1,4}|%)?$/;
const FAR_OFF = /^-\d{3}/;
const TINY_FONT = /^(?:0?\.[0-2]\d*r?em|(?:[0-2](?:\.\d+)?|\.\d+)p[xt]|\d%)$/;
const NAMED_COLOURS: Record<string, string> = { white: "#ffffff", black: "#000000" };
const PAGE_COLOUR = "#ffffff";

export type Declarations = ReadonlyMap<string, string>;

export function parseDeclarations(css: string): Declarations {
  const declarations = new Map<string, string>();
  for (const declaration of withoutComments(css).toLowerCase().split(";")) {
    const colon = declaration.indexOf(":");
    if (colon < 0) continue;
    // The quotes are those of an attribute inside a JSON string, which the tokenizer reads as part of its value.
    const [name, value] = [declaration.slice(0, colon), declaration.slice(colon + 1)].map((part) =>
      part.replace(/!important|[\s"'\\]/g, ""),
    );
    declarations.set(name as string, value as string);
  }
  return declarations;
}

function withoutComments(css: string): string {
  if (!css.includes("/*")) return css;
  const [first, ...rest] = css.split("/*");
  return first + rest.map((part) => (part.includes("*/") ? part.slice(part.indexOf("*/") + 2) : "")).join("");
}

function colourOf(value: string | undefined): string | undefined {
  if (value === undefined) return undefined;
  if (/^#[\da-f]{3}$/.test(value)) return value.replace(/[\da-f]/g, "$&$&");
  const channels = /^rgba?\((\d{1,3}),(\d{1,3}),(\d{1,3})(?:,1)?\)$/.exec(value)?.slice(1);
  if (channels)
    return `#${channels.map((channel) => Number(channel).toString(16).padStart(2, "0")).join("")}`;
  return Object.hasOwn(NAMED_COLOURS, value) ? NAMED_COLOURS[value] : value;
}

export function backgroundOf(declarations: Declarations): string | undefined {
  return colourOf(declarations.get("background-color") ?? declarations.get("background"));
}

/** Unlike other ways to hide, an element inside can undo a tiny font, and layouts of e-mails rely on that. */
export function fontOf(declarations: Declarations): "tiny" | "legible" | "inherited" {
  const size = declarations.get("font-size");
  if (size === undefined) return "inherited";
  if (ZERO.test(size) || TINY_FONT.test(size)) return "tiny";
  return /^[\d.]{1,8}(?:px|pt|rem)$/.test(size) ? "legible" : "inherited";
}

/** @param inheritedBackground What shows behind the element; a page is white unless it says otherwise. */
export function hidesText(declarations: Declarations, inheritedBackground = PAGE_COLOUR): boolean {
  const is = (pattern: RegExp, ...names: string[]) =>
    names.some((name) => declarations.has(name) && pattern.test(declarations.get(name) as string));
  if (declarations.size === 0) return false;
  return (
    is(/^none$/, "display") ||
    is(/^(?:hidden|collapse)$/, "visibility", "content-visibility") ||
    is(ZERO, "opacity") ||
    is(/^0?\.0\d*$/, "opacity") ||
    is(FAR_OFF, "left", "top", "right", "bottom", "text-indent", "margin-left", "margin-top") ||
    (is(/^(?:0[a-z]{0,3}|1px)$/, "width", "height", "max-width", "max-height") &&
      is(/^(?:hidden|clip)$/, "overflow")) ||
    is(ZERO, "width", "height", "max-height") ||
    is(/^(?:rect\([01]|inset\((?:50|100)%|circle\(0)/, "clip", "clip-path") ||
    is(/^scale[xy]?\(0(?:,0)?\)|^translate[xy]?\(-\d{3}/, "transform") ||
    is(/^transparent$|^(?:rgb|hsl)a\([^)]{5,40},0\)$/, "color") ||
    colourOf(declarations.get("color")) === (backgroundOf(declarations) ?? inheritedBackground)
  );
}

/** The `.class` and `#id` selectors that a style sheet hides. Of a compound selector, the last part counts. */
export function hiddenSelectors(sheet: string): string[] {
  return withoutComments(sheet)
    .split("}")
    .flatMap((rule) => {
      const [body, selectors] = rule.split("{").reverse();
      if (selectors === undefined) return [];
      const declarations = parseDeclarations(body as string);
      if (!hidesText(declarations) && fontOf(declarations) !== "tiny") return [];
      return selectors.split(",").map((selector) => {
        const name = selector.trim();
        return name.slice(Math.max(0, name.lastIndexOf("."), name.lastIndexOf("#")));
      });
    });
}
