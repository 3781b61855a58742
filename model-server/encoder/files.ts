import { createHash } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { messageOf } from "../../shared/message-of.ts";
import type { EncoderFile, EncoderSpec, Precision, PublishedFile } from "./catalog.ts";
import { download } from "./download.ts";

export interface EncoderSource {
  /** A folder that already holds the files. With it, nothing is downloaded. */
  ENCODER_DIR?: string | undefined;
  HF_ENDPOINT?: string | undefined;
  XDG_CACHE_HOME?: string | undefined;
}

export interface EncoderPaths {
  tokenizer: string;
  weights: string;
}

export interface FetchOptions {
  report?: (progress: string) => void;
  signal?: AbortSignal;
}

const HUGGING_FACE = "https://huggingface.co";

export function cacheFolder(source: EncoderSource = process.env): string {
  return join(source.XDG_CACHE_HOME || join(homedir(), ".cache"), "driftgate");
}

/** Finds an encoder's files and checks them, downloading those that the cache lacks or holds damaged. */
export async function encoderFiles(
  spec: EncoderSpec,
  precision: Precision,
  source: EncoderSource,
  options: FetchOptions = {},
): Promise<EncoderPaths> {
  const find = (file: EncoderFile) =>
    source.ENCODER_DIR ? localFile(spec, file, source.ENCODER_DIR) : cachedFile(spec, file, source, options);
  return { tokenizer: await find(spec.tokenizer), weights: await find(spec.weights[precision]) };
}

async function localFile(spec: EncoderSpec, file: EncoderFile, folder: string): Promise<string> {
  // A clone of the Hugging Face repository keeps its weights in onnx/.
  const path = [join(folder, file.name), join(folder, "onnx", file.name)].find((each) => existsSync(each));
  const cure = file.download
    ? `Copy it from ${urlOf(HUGGING_FACE, file.download)}, or unset ENCODER_DIR to have it downloaded.`
    : exportAdvice(spec);
  if (!path) throw new Error(`ENCODER_DIR (${folder}) has no ${file.name}. ${cure}`);
  if (await isIntact(path, file)) return path;
  throw new Error(`${path} is damaged, or is not ${spec.name}'s: its checksum is wrong. ${cure}`);
}

/** The path of a published file in the cache, where it is downloaded to if need be. */
export async function cachedFile(
  spec: Pick<EncoderSpec, "name">,
  file: EncoderFile,
  source: EncoderSource,
  { report, signal }: FetchOptions,
): Promise<string> {
  const destination = join(cacheFolder(source), "encoders", spec.name, file.name);
  if (existsSync(destination)) {
    if (await isIntact(destination, file)) return destination;
    report?.(`${destination} is damaged, so it is downloaded again.`);
  }
  if (!file.download) throw new Error(`${destination} is missing. ${exportAdvice(spec)}`);
  const endpoint = source.HF_ENDPOINT || HUGGING_FACE;
  const { host } = new URL(endpoint);
  const label = `${file.name} of ${spec.name}`;
  report?.(`Downloading ${label} from ${host}.`);
  const failures = new Set<string>();
  // Some mirrors serve only main, which will do for as long as its checksum is the same.
  for (const revision of [file.download.revision, "main"]) {
    try {
      const url = urlOf(endpoint, { ...file.download, revision });
      const onProgress = report && inTenths(label, report);
      await download({ url, sha256: file.download.sha256, destination, onProgress, signal });
      return destination;
    } catch (error) {
      failures.add(messageOf(error));
    }
  }
  throw new Error(
    `The download of ${label} from ${host} failed: ${[...failures].join(", and from its main branch, ")}. ` +
      `Check the network and that ${cacheFolder(source)} can be written, or set ENCODER_DIR to a folder that holds the file.`,
  );
}

function urlOf(endpoint: string, { repository, revision, path }: PublishedFile): string {
  return `${endpoint.replace(/\/+$/, "")}/${repository}/resolve/${revision}/${path}`;
}

function inTenths(label: string, report: (progress: string) => void) {
  const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);
  let reportedBytes = 0;
  return (received: number, total: number | undefined) => {
    if (received - reportedBytes < Math.max((total ?? 5e7) / 10, 1e6) && received !== total) return;
    reportedBytes = received;
    report(`Downloading ${label}: ${megabytes(received)}${total ? ` of ${megabytes(total)}` : ""} MB.`);
  };
}

async function isIntact(path: string, file: EncoderFile): Promise<boolean> {
  if (!file.download) return true;
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest("hex") === file.download.sha256;
}

function exportAdvice(spec: Pick<EncoderSpec, "name">): string {
  const script = fileURLToPath(new URL("export_encoder.py", import.meta.url));
  return `Export it once with: python ${script} ${spec.name}`;
}
