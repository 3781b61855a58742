// Packs driftgate-lite, the client and the scanner, from a built dist/: npm run pack:lite [-- FOLDER]
// It holds the files that its entries reach, those of its dependencies too: zod alone is 8 MB whole.
import { execSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative, resolve } from "node:path";
import { build } from "esbuild";
import { ROOT } from "./install.mjs";
import { tsc } from "./tsc.mjs";

const NAME = "driftgate-lite";
const ENTRIES = [".", "./scan"];

const manifestIn = (/** @type {string} */ folder) =>
  JSON.parse(readFileSync(resolve(ROOT, folder, "package.json"), "utf8"));
const full = manifestIn(".");
const exports = Object.fromEntries(ENTRIES.map((entry) => [entry, full.exports[entry]]));

async function codeFiles() {
  const { metafile } = await build({
    entryPoints: Object.values(exports).map((entry) => entry.default),
    absWorkingDir: ROOT,
    platform: "neutral",
    preserveSymlinks: true,
    bundle: true,
    metafile: true,
    write: false,
    outdir: "unused",
  });
  return Object.keys(metafile.inputs);
}

function typeFiles() {
  const options = "--ignoreConfig --listFilesOnly --preserveSymlinks --noLib --module nodenext".split(" ");
  const listing = tsc([...options, ...Object.values(exports).map((entry) => entry.types)], ROOT);
  return listing
    .trim()
    .split(/\r?\n/)
    .map((file) => relative(ROOT, file).replaceAll("\\", "/"));
}

const files = [...(await codeFiles()), ...typeFiles()];
const packageFolders = new Set(
  files.flatMap((file) => file.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []),
);
for (const folder of packageFolders) {
  const papers = readdirSync(join(ROOT, folder)).filter((name) =>
    /^(?:package\.json|licen[cs]e.*)$/i.test(name),
  );
  files.push(...papers.map((name) => `${folder}/${name}`));
}

const { version, license, type, engines, types, keywords } = full;
const manifest = {
  name: NAME,
  description: "Driftgate's client and prompt-injection scanner, without its server and model",
  ...{ version, license, type, engines, types, keywords },
  exports: { ...exports, "./package.json": "./package.json" },
  dependencies: Object.fromEntries(
    Object.entries(full.dependencies).filter(([name]) => packageFolders.has(`node_modules/${name}`)),
  ),
  bundleDependencies: true,
};

const stage = mkdtempSync(join(tmpdir(), `${NAME}-`));
try {
  for (const file of [...files, "LICENSE"]) cpSync(join(ROOT, file), join(stage, file));
  cpSync(join(ROOT, "docs/lite.md"), join(stage, "README.md"));
  writeFileSync(join(stage, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  // On Windows npm is a script, which only a shell can run.
  const tarball = execSync("npm pack --loglevel=error", { cwd: stage, encoding: "utf8" }).trim();
  const destination = resolve(process.argv[2] ?? ".", tarball);
  cpSync(join(stage, tarball), destination);
  console.log(destination);
} finally {
  rmSync(stage, { recursive: true });
}
