import { RequestError } from "./api.browser.js";

/** @param {number} bytes */
const inMebibytes = (bytes) => `${Math.ceil((bytes / 2 ** 20) * 10) / 10} MiB`;

/**
 * A file's bytes as they are now. The errors name the file.
 * @param {File} file
 * @param {number} limit
 */
export async function bytesOf(file, limit) {
  if (file.size > limit) {
    throw new RequestError(
      `${file.name} is ${inMebibytes(file.size)}, and the most that can be checked here is ${inMebibytes(limit)}. ` +
        "Split it, or use the command line.",
    );
  }
  const buffer = await file.arrayBuffer().catch(() => {
    throw new RequestError(
      `${file.name} could not be read. It may be a folder, or have changed: choose it again.`,
    );
  });
  if (buffer.byteLength === 0) throw new RequestError(`${file.name} is empty.`);
  return new Uint8Array(buffer);
}

/**
 * A text file as people save it: in UTF-8, in UTF-16 with its mark, or in Windows' code page.
 * @param {File} file
 * @param {number} limit
 */
export async function textOf(file, limit) {
  const bytes = await bytesOf(file, limit);
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  let text;
  try {
    text = new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    // One stray byte must not turn the rest of a UTF-8 file into noise.
    const lenient = new TextDecoder(marked ?? "utf-8").decode(bytes);
    text = /[^\p{ASCII}\ufffd]/u.test(lenient) ? lenient : new TextDecoder("windows-1252").decode(bytes);
  }
  if (text.includes("\0") || text.startsWith("%PDF-")) {
    throw new RequestError(`${file.name} is not a text file. Copy the text out of it, and paste that here.`);
  }
  return text;
}

/**
 * Takes files that are dropped anywhere on the page.
 * @param {(files: File[]) => void} take
 */
export function onDrop(take) {
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dragging", type === "dragover");
      if (type === "drop") take([...event.dataTransfer.files]);
    });
  }
}
