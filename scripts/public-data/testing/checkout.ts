import type { Checkout } from "../dataset.ts";

/** Files in memory. What is neither text nor bytes is written as JSON. */
export function checkoutOf(contents: Record<string, unknown>): Checkout {
  const bytes = (path: string): Buffer => {
    const content = contents[path];
    if (content === undefined) throw new Error(`${path} is not in the checkout.`);
    if (Buffer.isBuffer(content)) return content;
    return Buffer.from(typeof content === "string" ? content : JSON.stringify(content));
  };
  return { files: Object.keys(contents).sort(), bytes, text: (path) => bytes(path).toString() };
}
