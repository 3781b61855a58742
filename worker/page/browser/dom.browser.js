/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Makes an element. Strings become text nodes, and this is the only way that the page makes markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (element instanceof kind) return element;
  throw new Error(`The page has no #${id}.`);
}

/**
 * A disclosure whose content is made when it is first opened.
 * @param {Child | Child[]} summary
 * @param {() => Child | Child[]} content
 * @param {Record<string, string>} [attributes]
 */
export function disclosure(summary, content, attributes = {}) {
  const details = h("details", attributes, h("summary", {}, summary));
  details.addEventListener("toggle", () => details.append(h("div", {}, content())), { once: true });
  return details;
}

/**
 * A block of preformatted text, which the keyboard can scroll.
 * @param {...(Child | Child[])} children
 */
export function block(...children) {
  return h("pre", { tabindex: "0" }, ...children);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * @param {Child | Child[]} label
 * @param {() => unknown} act
 * @param {Record<string, string>} [attributes]
 */
export function button(label, act, attributes = {}) {
  const element = h("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", act);
  return element;
}

/**
 * Scrolls each text of a new result to its first mark, brings the result's top into view, and moves the focus there.
 * @param {HTMLElement} result
 */
export function present(result) {
  for (const text of result.querySelectorAll("pre:has(mark)")) {
    const offset =
      (text.querySelector("mark")?.getBoundingClientRect().top ?? 0) - text.getBoundingClientRect().top;
    if (offset > text.clientHeight / 3) text.scrollTop += offset - text.clientHeight / 5;
  }
  const { top } = result.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 3) result.scrollIntoView();
  result.focus({ preventScroll: true });
}

/**
 * Submits on Ctrl+Enter too, since Enter in a text area is a new line.
 * @param {HTMLFormElement} form
 * @param {() => unknown} submit
 */
export function onSubmit(form, submit) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  form.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) form.requestSubmit();
  });
}
