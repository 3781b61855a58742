import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import { type Manifest1, manifest1Schema } from "./format-1/manifest.ts";
import { RECIPES } from "./format-1/recipes.ts";
import { FEATURES } from "./format-2/features.ts";
import type { ReaderFiles } from "./format-2/files.ts";
import { type Manifest2, manifest2Schema } from "./format-2/manifest.ts";

export interface ModelFolder1 {
  manifest: Manifest1;
  weights: Uint8Array;
}

export interface ModelFolder2 {
  manifest: Manifest2;
  weights: Uint8Array;
  reader: ReaderFiles;
}

export type ModelFolder = ModelFolder1 | ModelFolder2;
export type Manifest = ModelFolder["manifest"];

/** Add a format whenever an older folder would no longer mean the same. The older ones keep their own code. */
const NEWEST_FORMAT = 2;

export const MANIFEST_FILE = "manifest.json";
export const WEIGHTS_FILE = "model.onnx";

/** Finds a file that is not compiled, from the source tree and from dist/ alike. */
export function packagePath(path: string): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, path)) && folder !== dirname(folder)) folder = dirname(folder);
  return join(folder, path);
}

export const SHIPPED_MODEL_FOLDER = packagePath("model-server/models/driftnet-2");

export function sha256(bytes: Uint8Array | string): string {
  return createHash("sha256").update(bytes).digest("hex");
}

export function isFormat2(model: ModelFolder): model is ModelFolder2 {
  return model.manifest.version === 2;
}

export async function readModelFolder(folder: string): Promise<ModelFolder> {
  const manifestPath = join(folder, MANIFEST_FILE);
  const manifest = parseManifest((await readPart(manifestPath)).toString("utf8"), manifestPath);
  const weights = await readChecked(join(folder, WEIGHTS_FILE), manifest.weights.sha256);
  if (manifest.version === 1) return { manifest, weights };
  const files = Object.entries(manifest.reader).map(async ([name, checksum]) => [
    name,
    await readChecked(join(folder, name), checksum),
  ]);
  return { manifest, weights, reader: Object.fromEntries(await Promise.all(files)) };
}

export async function writeModelFolder(folder: string, model: ModelFolder): Promise<void> {
  await mkdir(folder, { recursive: true });
  const parts = {
    ...(isFormat2(model) && model.reader),
    [WEIGHTS_FILE]: model.weights,
    [MANIFEST_FILE]: `${JSON.stringify(model.manifest, null, 2)}\n`,
  };
  for (const [name, content] of Object.entries(parts)) await writeFile(join(folder, `${name}.new`), content);
  for (const name of Object.keys(parts)) await rename(join(folder, `${name}.new`), join(folder, name));
}

async function readPart(path: string): Promise<Buffer> {
  try {
    return await readFile(path);
  } catch (cause) {
    const reason = (cause as NodeJS.ErrnoException).code;
    throw new Error(
      `Cannot read ${path} (${reason}). Name a model folder that holds ${MANIFEST_FILE} and ${WEIGHTS_FILE}.`,
      { cause },
    );
  }
}

async function readChecked(path: string, checksum: string): Promise<Buffer> {
  const bytes = await readPart(path);
  if (sha256(bytes) === checksum) return bytes;
  throw new Error(
    `${path} is corrupt: its checksum is not the manifest's. Restore the file, or export the model again.`,
  );
}

function parseManifest(text: string, path: string): Manifest {
  let value: { version?: unknown } | null;
  try {
    value = JSON.parse(text.trim());
  } catch (cause) {
    throw new Error(`${path} is corrupt: it is not JSON. Restore the file, or export the model again.`, {
      cause,
    });
  }
  if (typeof value?.version === "number" && value.version > NEWEST_FORMAT) {
    throw new Error(
      `${path} is from a newer version: it has format ${value.version}, and this release reads up to ${NEWEST_FORMAT}. Upgrade Driftgate.`,
    );
  }
  const { data: manifest, error } = (value?.version === 2 ? manifest2Schema : manifest1Schema).safeParse(
    value,
  );
  if (error)
    throw new Error(`${path} is not a model manifest. Restore or correct it:\n${z.prettifyError(error)}`);
  const features = manifest.version === 1 ? RECIPES[manifest.recipe].features : FEATURES;
  if (manifest.features.join() !== features.join()) {
    throw new Error(
      `${path} lists features that this release's ${manifest.recipe} recipe does not compute. Upgrade Driftgate, or train the model again.`,
    );
  }
  return manifest;
}
