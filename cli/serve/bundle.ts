import { readFile } from "node:fs/promises";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { TEXT_MODULE_PATH } from "./text-modules.ts";

/** The same as in wrangler.toml, which an installed package does not have. A test keeps them equal. */
export const COMPATIBILITY = {
  compatibilityDate: "2026-04-26",
  compatibilityFlags: ["enable_request_signal"],
};

/** Bundles the Worker into one ES module: from the source in a checkout, from dist/ in an installed package. */
export async function bundleWorker({
  entry = new URL(`../../worker/index${extname(fileURLToPath(import.meta.url))}`, import.meta.url),
  minify = true,
} = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(entry)],
    bundle: true,
    write: false,
    // Less to parse at start-up. Names stay, so that a stack trace can be read.
    minifyWhitespace: minify,
    minifySyntax: minify,
    format: "esm",
    target: "es2023",
    conditions: ["workerd", "worker", "browser"],
    logLevel: "silent",
    plugins: [
      {
        name: "page-files-as-text",
        setup({ onLoad }) {
          onLoad({ filter: TEXT_MODULE_PATH }, async ({ path }) => ({
            contents: await readFile(path),
            loader: "text",
          }));
        },
      },
    ],
  });
  return outputFiles.map((file) => file.text).join("");
}
