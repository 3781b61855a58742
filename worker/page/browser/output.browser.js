import { hasCode } from "./api.browser.js";
import { byId, present } from "./dom.browser.js";
import { askForKey, clearKeyFault, currentKey } from "./key-field.browser.js";
import { verdict } from "./verdict.browser.js";

/**
 * @typedef {{key: string, signal: AbortSignal, showProgress: (view: HTMLElement) => void}} CheckOptions
 * @typedef {(options: CheckOptions) => Promise<HTMLElement>} Check
 */

const output = byId("output", HTMLElement);
const result = byId("result", HTMLElement);
const staleNotice = byId("stale", HTMLElement);
const status = byId("status", HTMLElement);

/** The result pane, which knows whether it still speaks of what the form holds. */
export class Output {
  #readInput;
  #inFlight = new AbortController();
  /** @type {unknown[] | undefined} */
  #checkedInput;

  /** @param {() => unknown[]} readInput Gives all that a result depends on. */
  constructor(readInput) {
    this.#readInput = readInput;
  }

  /** Call it whenever the input may have changed. */
  refresh() {
    const input = this.#readInput();
    staleNotice.hidden = this.#checkedInput?.every((value, at) => value === input[at]) ?? true;
  }

  /**
   * Runs a check and shows its result. A newer check cancels it, so a slow answer never replaces a later one.
   * @param {Check} check
   */
  async show(check) {
    this.#inFlight.abort();
    this.#inFlight = new AbortController();
    const { signal } = this.#inFlight;
    const input = this.#readInput();
    let isPresented = false;
    /** @param {HTMLElement} view */
    const display = (view, takesFocus = !isPresented) => {
      if (signal.aborted) return;
      result.replaceChildren(view);
      output.ariaBusy = "false";
      const headline = [...(view.querySelector(".headline")?.children ?? [])];
      status.textContent = headline.map((line) => line.textContent).join(". ");
      this.#checkedInput = input;
      this.refresh();
      // Someone who has gone on typing keeps their place.
      if (takesFocus && staleNotice.hidden) present(output);
      isPresented = true;
    };

    clearKeyFault();
    output.ariaBusy = "true";
    status.textContent = "Checking…";
    try {
      display(await check({ key: currentKey(), signal, showProgress: display }), true);
    } catch (error) {
      if (signal.aborted) return;
      const needsKey = hasCode(error, "unauthorized");
      const message = needsKey ? askForKey("API key") : /** @type {Error} */ (error).message;
      display(verdict("caution", "Not checked", message), !needsKey);
    }
  }
}
