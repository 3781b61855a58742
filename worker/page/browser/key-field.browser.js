import { byId } from "./dom.browser.js";

const field = byId("key", HTMLInputElement);
const fault = byId("key-fault", HTMLElement);

export const currentKey = () => field.value.trim();

/**
 * Says beside the field that its key is missing or wrong, and takes the person there. Gives the message.
 * @param {string} name
 */
export function askForKey(name) {
  const message = currentKey()
    ? `This ${name} is wrong. Paste it again, and press Enter.`
    : `This server needs its ${name}. Enter it, and press Enter.`;
  fault.textContent = message;
  field.ariaInvalid = "true";
  field.focus({ preventScroll: true });
  field.select();
  field.form?.scrollIntoView({ block: "nearest" });
  return message;
}

export function clearKeyFault() {
  fault.textContent = "";
  field.ariaInvalid = null;
}
