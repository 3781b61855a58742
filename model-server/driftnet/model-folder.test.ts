import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { FORMAT_1_FOLDER } from "../testing/detector.ts";
import { readModelFolder, SHIPPED_MODEL_FOLDER, writeModelFolder } from "./model-folder.ts";

let folder: string;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "driftgate-model-"));
  cpSync(SHIPPED_MODEL_FOLDER, folder, { recursive: true });
});
afterEach(() => rmSync(folder, { recursive: true }));

function editManifest(changes) {
  const path = join(folder, "manifest.json");
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), ...changes }));
}

describe("a model folder", () => {
  it("reads back as it was written", async () => {
    const model = await readModelFolder(folder);
    await writeModelFolder(join(folder, "copy"), model);
    const copy = await readModelFolder(join(folder, "copy"));
    expect(copy.manifest).toEqual(model.manifest);
    expect(Buffer.compare(copy.weights, model.weights)).toBe(0);
    expect(model.manifest.weights.parameters).toBeLessThan(2_000_000);
  });

  it("still opens in format 1", async () => {
    expect((await readModelFolder(FORMAT_1_FOLDER)).manifest).toMatchObject({
      version: 1,
      name: "driftnet-1",
    });
  });

  it("opens when an editor has saved its manifest with a byte-order mark", async () => {
    const path = join(folder, "manifest.json");
    writeFileSync(path, `\ufeff${readFileSync(path, "utf8")}`);
    expect((await readModelFolder(folder)).manifest.name).toBe("driftnet-2");
  });

  it.each([
    ["missing weights", () => rmSync(join(folder, "model.onnx")), /Cannot read .*model\.onnx/],
    ["changed weights", () => writeFileSync(join(folder, "model.onnx"), "x"), /model\.onnx is corrupt/],
    ["a changed reader", () => writeFileSync(join(folder, "sieve.bin"), "x"), /sieve\.bin is corrupt/],
    ["a broken manifest", () => writeFileSync(join(folder, "manifest.json"), "{"), /not JSON/],
    ["a newer format", () => editManifest({ version: 99, recipe: "unheard of" }), /format 99.*Upgrade/],
    ["a wrong value", () => editManifest({ thresholds: { run: 2 } }), /thresholds\.run/],
    ["other features", () => editManifest({ features: ["x"] }), /does not compute/],
  ])("is refused for %s, with the cause", async (_, damage, message) => {
    damage();
    await expect(readModelFolder(folder)).rejects.toThrow(message);
  });
});
