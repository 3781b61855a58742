import { Tokenizer, type TokenizerCallbacks } from "htmlparser2";
import type { Span } from "../span.ts";
import { backgroundOf, fontOf, hiddenSelectors, hidesText, parseDeclarations } from "./styles.ts";

const VOID_ELEMENTS = new Set("area base br col embed hr img input link meta source track wbr".split(" "));
const UNRENDERED_ELEMENTS = new Set(["template", "noscript"]);
const UNSEEN_ATTRIBUTE = /^(?:alt|title|content|aria-label|aria-description|value|data-.*)$/;
const NO_DECLARATIONS = new Map<string, string>();
/** Names that CSS frameworks hide, from a style sheet that the page only links to. */
const CONVENTIONALLY_HIDDEN = [".hidden", ".sr-only", ".visually-hidden", ".d-none", ".invisible"];

interface Element extends Span {
  name: string;
  isHidden: boolean;
  background: string | undefined;
  /** Its `.class` and `#id` names, kept because the style sheet may come later in the page. */
  selectors: string[];
  /** Where its font is too small to read: the elements inside that make it legible again. */
  legibleParts?: Span[] | undefined;
}

/**
 * Follows nesting on top of htmlparser2's tokenizer. Its parser would do this too, but in time that grows faster
 * than the depth; here a closing tag that matches nothing open costs one look-up.
 */
class HiddenHtmlReader implements TokenizerCallbacks {
  readonly #html: string;
  readonly #regions: Span[] = [];
  readonly #candidates: Element[] = [];
  readonly #inTinyFont: Element[] = [];
  readonly #open: Element[] = [];
  readonly #openCounts = new Map<string, number>();
  readonly #hiddenSelectors = new Set(CONVENTIONALLY_HIDDEN);
  #element: Element | undefined;
  #attribute = "";
  #value: Span = { start: 0, end: 0 };
  #declarations: ReadonlyMap<string, string> = NO_DECLARATIONS;

  constructor(html: string) {
    this.#html = html;
  }

  get regions(): Span[] {
    const hidden = this.#candidates.filter(
      ({ isHidden, selectors }) =>
        isHidden || selectors.some((selector) => this.#hiddenSelectors.has(selector)),
    );
    const tiny = this.#inTinyFont.flatMap(({ start, end, legibleParts = [] }) =>
      [{ end: start }, ...legibleParts].map((part, index) => ({
        start: part.end,
        end: legibleParts[index]?.start ?? end,
      })),
    );
    return [...this.#regions, ...tiny, ...hidden.map(({ start, end }) => ({ start, end }))];
  }

  onopentagname(start: number, end: number): void {
    const name = this.#html.slice(start, end).toLowerCase();
    const { background } = this.#open.at(-1) ?? {};
    const isHidden = UNRENDERED_ELEMENTS.has(name);
    this.#element = { name, start: start - 1, end: this.#html.length, isHidden, background, selectors: [] };
    this.#declarations = NO_DECLARATIONS;
  }

  onattribname(start: number, end: number): void {
    this.#attribute = this.#html.slice(start, end).toLowerCase();
    this.#value = { start: end, end };
  }

  onattribdata(start: number, end: number): void {
    this.#value = { start, end };
  }

  onattribend(): void {
    const element = this.#element;
    if (!element) return;
    const value = this.#html.slice(this.#value.start, this.#value.end);
    if (this.#attribute === "style") this.#declarations = parseDeclarations(value);
    else if (this.#attribute === "color") this.#declarations = parseDeclarations(`color:${value}`);
    else if (this.#attribute === "bgcolor")
      element.background = backgroundOf(parseDeclarations(`background:${value}`));
    else if (this.#attribute === "class")
      element.selectors = value
        .split(/\s+/)
        .map((name) => `.${name}`)
        .concat(element.selectors);
    else if (this.#attribute === "id") element.selectors.push(`#${value}`);
    else if (this.#attribute === "hidden") element.isHidden = true;
    else if (this.#attribute === "aria-hidden") element.isHidden ||= !value.includes("false");
    else if (value !== "" && UNSEEN_ATTRIBUTE.test(this.#attribute)) this.#regions.push(this.#value);
  }

  onopentagend(): void {
    const element = this.#element;
    if (!element || VOID_ELEMENTS.has(element.name)) return;
    element.isHidden ||= hidesText(this.#declarations, element.background);
    element.background = backgroundOf(this.#declarations) ?? element.background;
    if (element.isHidden || element.selectors.length > 0) this.#candidates.push(element);
    this.#followFont(element);
    this.#open.push(element);
    this.#openCounts.set(element.name, (this.#openCounts.get(element.name) ?? 0) + 1);
  }

  #followFont(element: Element): void {
    const font = fontOf(this.#declarations);
    const inherited = this.#open.at(-1)?.legibleParts;
    if (font === "legible") inherited?.push(element);
    else if (inherited) element.legibleParts = inherited;
    else if (font === "tiny") {
      element.legibleParts = [];
      this.#inTinyFont.push(element);
    }
  }

  onclosetag(start: number, end: number): void {
    const name = this.#html.slice(start, end).toLowerCase();
    if (!this.#openCounts.get(name)) return;
    for (let element = this.#open.pop(); element; element = this.#open.pop()) {
      this.#openCounts.set(element.name, (this.#openCounts.get(element.name) as number) - 1);
      element.end = element.name === name ? Math.min(end + 1, this.#html.length) : start - 2;
      if (element.name === name) return;
    }
  }

  ontext(start: number, end: number): void {
    if (this.#open.at(-1)?.name !== "style") return;
    for (const selector of hiddenSelectors(this.#html.slice(start, end))) this.#hiddenSelectors.add(selector);
  }

  oncomment(start: number, end: number): void {
    const opening = this.#html.lastIndexOf("<", start - 1);
    this.#regions.push({ start: Math.max(0, opening), end: Math.min(end + 1, this.#html.length) });
  }

  oncdata(start: number, end: number): void {
    this.oncomment(start, end);
  }

  onselfclosingtag(): void {}
  onattribentity(): void {}
  ondeclaration(): void {}
  onend(): void {}
  onprocessinginstruction(): void {}
  ontextentity(): void {}
}

/** Comments, hidden elements and attribute values that a browser does not show. They may nest. */
export function hiddenInHtml(html: string): Span[] {
  if (!html.includes("<")) return [];
  const reader = new HiddenHtmlReader(html);
  const tokenizer = new Tokenizer({ decodeEntities: false }, reader);
  tokenizer.write(html);
  tokenizer.end();
  return reader.regions;
}
