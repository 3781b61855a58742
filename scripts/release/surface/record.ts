// Records a release's names and its client: npx tsx scripts/release/surface/record.ts CHECKOUT
// CHECKOUT has commit 7ac8b2f, installed.
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { surfaceOf } from "./surface.ts";

const [checkout] = process.argv.slice(2);
if (!checkout) throw new Error("Name the folder that holds the release's checkout.");
const root = resolve(checkout);
const fixture = (name: string): string => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

const { startStack } = await import(resolve(root, "stack/start.ts"));
const stack = await startStack({ PORT: "0", LOG_LEVEL: "silent" });
const surface = await surfaceOf({ root, client: "client", url: stack.url }).finally(stack.close);
writeFileSync(fixture("7ac8b2f.txt"), `${surface.join("\n")}\n`);

await build({
  absWorkingDir: root,
  entryPoints: ["client/index.ts"],
  outfile: fixture("7ac8b2f-client.js"),
  banner: { js: "// The client of commit 7ac8b2f, bundled by ../record.ts. Do not edit it." },
  bundle: true,
  format: "esm",
  packages: "external",
});
