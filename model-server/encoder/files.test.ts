import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { cutOff, startFileHost } from "../testing/file-host.ts";
import { scratchFolder } from "../testing/scratch.ts";
import { DEFAULT_ENCODER, encoderNamed } from "./catalog.ts";
import { download } from "./download.ts";
import { encoderFiles } from "./files.ts";

const BYTES = Buffer.alloc(3_000_000, "weights");
const sha256 = createHash("sha256").update(BYTES).digest("hex");
const file = (name: string) => ({
  name,
  download: { repository: "repo", revision: "pinned", path: name, sha256 },
});
const SPEC = {
  ...encoderNamed(DEFAULT_ENCODER),
  tokenizer: file("tokenizer.json"),
  weights: { int8: file("int8.onnx"), fp32: { name: "exported.onnx" } },
};
const whole: RequestListener = (_request, response) => response.end(BYTES);
const notFound: RequestListener = (_request, response) => response.writeHead(404).end();

/** An empty cache, and a host that answers with each of `first` in turn and properly after that. */
async function setUp(...first: RequestListener[]) {
  const requested: string[] = [];
  const reports: string[] = [];
  const HF_ENDPOINT = await startFileHost((request, response) => {
    requested.push(request.url ?? "");
    (first.shift() ?? whole)(request, response);
  });
  const source = { HF_ENDPOINT, XDG_CACHE_HOME: scratchFolder() };
  const folder = join(source.XDG_CACHE_HOME, "driftgate/encoders", SPEC.name);
  const fetchFiles = () => encoderFiles(SPEC, "int8", source, { report: (line) => reports.push(line) });
  return { requested, reports, source, folder, fetchFiles };
}

describe("the cache", () => {
  it("downloads once, with progress", async () => {
    const { requested, reports, fetchFiles } = await setUp();
    expect(readFileSync((await fetchFiles()).weights).equals(BYTES)).toBe(true);
    await fetchFiles();
    expect(requested).toEqual(["/repo/resolve/pinned/tokenizer.json", "/repo/resolve/pinned/int8.onnx"]);
    expect(reports.join("\n")).toMatch(/int8.onnx.*1\.\d of 3.0 MB[\s\S]*3.0 of 3.0 MB/);
  });

  it.each<[string, RequestListener, RegExp]>([
    ["is cut off", cutOff(BYTES), /cut off after \d+ bytes/],
    ["has other content", (_request, response) => response.end("<html>Sign in</html>"), /wrong checksum/],
    ["is refused", (_request, response) => response.writeHead(403).end(), /answered 403/],
  ])("keeps nothing of a download that %s, and the next one works", async (_, answer, cause) => {
    const { folder, fetchFiles } = await setUp(answer, answer);
    const error = await fetchFiles().catch((thrown) => thrown);
    expect(error.message).toMatch(cause);
    expect(error.message).toMatch(/ENCODER_DIR/);
    expect(readdirSync(folder)).toEqual([]);
    await fetchFiles();
    expect(readdirSync(folder)).toEqual(["int8.onnx", "tokenizer.json"]);
  });

  it("falls back to main where a mirror lacks the pinned revision", async () => {
    const { requested, fetchFiles } = await setUp(notFound);
    expect(readFileSync((await fetchFiles()).tokenizer).equals(BYTES)).toBe(true);
    expect(requested.slice(0, 2)).toEqual([
      "/repo/resolve/pinned/tokenizer.json",
      "/repo/resolve/main/tokenizer.json",
    ]);
  });

  it("refuses a main that has changed, and names both causes", async () => {
    const { folder, fetchFiles } = await setUp(notFound, (_request, response) => response.end("newer"));
    await expect(fetchFiles()).rejects.toThrow(/answered 404, and from its main branch, .* wrong checksum/);
    expect(readdirSync(folder)).toEqual([]);
  });

  it("gives up on a download that stalls", async () => {
    const url = await startFileHost((_request, response) => response.write("a"));
    const destination = join(scratchFolder(), "file");
    await expect(download({ url, sha256, destination, stallMs: 200 })).rejects.toThrow(
      /cut off|nothing came/,
    );
  });

  it("replaces a damaged file, and clears only abandoned partial ones", async () => {
    const { folder, reports, fetchFiles } = await setUp();
    const { weights } = await fetchFiles();
    for (const ending of ["", ".old.partial", ".live.partial"]) writeFileSync(weights + ending, "half");
    utimesSync(`${weights}.old.partial`, 0, 0);
    await fetchFiles();
    expect(readFileSync(weights).equals(BYTES)).toBe(true);
    expect(reports.join()).toMatch(/is damaged/);
    expect(readdirSync(folder)).toEqual(["int8.onnx", "int8.onnx.live.partial", "tokenizer.json"]);
  });

  it("survives servers that download side by side", async () => {
    const { folder, fetchFiles } = await setUp();
    await Promise.all([fetchFiles(), fetchFiles(), fetchFiles()]);
    expect(readdirSync(folder)).toEqual(["int8.onnx", "tokenizer.json"]);
  });

  it("says how to export weights that cannot be downloaded", async () => {
    await expect(encoderFiles(SPEC, "fp32", (await setUp()).source)).rejects.toThrow(/export_encoder\.py/);
  });
});

it("takes files from ENCODER_DIR, checks them, and never downloads", async () => {
  const { source, requested } = await setUp();
  const ENCODER_DIR = scratchFolder();
  const find = () => encoderFiles(SPEC, "int8", { ...source, ENCODER_DIR });
  await expect(find()).rejects.toThrow(/has no tokenizer.json. Copy it from/);
  mkdirSync(join(ENCODER_DIR, "onnx"));
  writeFileSync(join(ENCODER_DIR, "tokenizer.json"), BYTES);
  writeFileSync(join(ENCODER_DIR, "onnx/int8.onnx"), "a Git LFS pointer");
  await expect(find()).rejects.toThrow(/checksum is wrong/);
  writeFileSync(join(ENCODER_DIR, "onnx/int8.onnx"), BYTES);
  expect((await find()).weights).toBe(join(ENCODER_DIR, "onnx/int8.onnx"));
  expect(requested).toEqual([]);
});
