// Compiles the package into dist/, in the layout of the source. npm runs it on pack and on a git install.
import { chmodSync, cpSync, existsSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { tsc } from "./tsc.mjs";

/** Where the code reads files beside it: the model, the page, and the trainer's Python and scenarios. */
const FOLDERS_WITH_ASSETS = ["model-server", "training", "worker"];
const LEFT_OUT = /^(\..*|testing|fixtures|tests|__pycache__|tsconfig\.json|test_.*\.py|.*\.ts)$/;

const root = fileURLToPath(new URL("..", import.meta.url));
const dist = join(root, "dist");

rmSync(dist, { recursive: true, force: true });
tsc(["-p", "tsconfig.build.json"], root);
// The model server's image is built from a part of the tree, with no training, Worker or command line.
for (const folder of FOLDERS_WITH_ASSETS.filter((name) => existsSync(join(root, name)))) {
  cpSync(join(root, folder), join(dist, folder), {
    recursive: true,
    filter: (path) => !LEFT_OUT.test(basename(path)),
  });
}
if (existsSync(join(dist, "cli"))) chmodSync(join(dist, "cli/main.js"), 0o755);
