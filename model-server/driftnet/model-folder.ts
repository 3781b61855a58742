import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import { RECIPES } from "./format-1/recipes.ts";
import { MANIFEST_VERSION, type Manifest, manifestSchema } from "./manifest.ts";

export interface ModelFolder {
  manifest: Manifest;
  weights: Uint8Array;
}

export const MANIFEST_FILE = "manifest.json";
export const WEIGHTS_FILE = "model.onnx";

/** Finds a file that is not compiled, from the source tree and from dist/ alike. */
export function packagePath(path: string): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, path)) && folder !== dirname(folder)) folder = dirname(folder);
  return join(folder, path);
}

export const SHIPPED_MODEL_FOLDER = packagePath("model-server/models/driftnet-1");

export function sha256(bytes: Uint8Array | string): string {
  return createHash("sha256").update(bytes).digest("hex");
}

export async function readModelFolder(folder: string): Promise<ModelFolder> {
  const manifestPath = join(folder, MANIFEST_FILE);
  const manifest = parseManifest((await readPart(manifestPath)).toString("utf8"), manifestPath);
  const weightsPath = join(folder, WEIGHTS_FILE);
  const weights = await readPart(weightsPath);
  if (sha256(weights) !== manifest.weights.sha256) {
    throw new Error(
      `${weightsPath} is corrupt: its checksum is not the manifest's. Restore the file, or export the model again.`,
    );
  }
  return { manifest, weights };
}

export async function writeModelFolder(folder: string, { manifest, weights }: ModelFolder): Promise<void> {
  await mkdir(folder, { recursive: true });
  const parts = { [WEIGHTS_FILE]: weights, [MANIFEST_FILE]: `${JSON.stringify(manifest, null, 2)}\n` };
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

function parseManifest(text: string, path: string): Manifest {
  let value: { version?: unknown } | null;
  try {
    value = JSON.parse(text.trim());
  } catch (cause) {
    throw new Error(`${path} is corrupt: it is not JSON. Restore the file, or export the model again.`, {
      cause,
    });
  }
  if (typeof value?.version === "number" && value.version > MANIFEST_VERSION) {
    throw new Error(
      `${path} is from a newer version: it has format ${value.version}, and this release reads up to ${MANIFEST_VERSION}. Upgrade Driftgate.`,
    );
  }
  const { data: manifest, error } = manifestSchema.safeParse(value);
  if (error)
    throw new Error(`${path} is not a model manifest. Restore or correct it:\n${z.prettifyError(error)}`);
  if (manifest.features.join() !== RECIPES[manifest.recipe].features.join()) {
    throw new Error(
      `${path} lists features that this release's ${manifest.recipe} recipe does not compute. Upgrade Driftgate, or train the model again.`,
    );
  }
  return manifest;
}
