import { mkdtempSync, readdirSync, rmSync, statSync, truncateSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { recordingEmbedder } from "../model-server/driftnet/format-1/testing/embedder.ts";
import { EmbeddingStore } from "./embedding-store.ts";

it("embeds only what an interrupted run had not saved", async () => {
  const folder = mkdtempSync(join(tmpdir(), "driftgate-store-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const texts = ["one", "long".repeat(300), "one", "torn"];
  const [first, second] = [recordingEmbedder(), recordingEmbedder()];
  const before = await new EmbeddingStore(folder, first, 2).embed(texts);
  const file = join(folder, readdirSync(folder)[0]);
  truncateSync(file, statSync(file).size - 3);

  expect(await new EmbeddingStore(folder, second, 2).embed(texts)).toEqual(before);
  expect(first.texts).toHaveLength(3);
  expect(second.texts).toEqual(["torn"]);
});
