import { readFile } from "node:fs/promises";
import { messageOf } from "../../shared/message-of.ts";
import { cpuSessions } from "../backends/cpu.ts";
import type { OpenSession } from "../backends/session.ts";
import { type EncoderSpec, encoderNamed, type Precision } from "./catalog.ts";
import { Encoder } from "./encoder.ts";
import { encoderFiles } from "./files.ts";
import { EncoderNetwork, ONE_TEXT_A_PASS } from "./network.ts";
import { WordTokenizer } from "./tokenizer.ts";

export { cacheFolder } from "./files.ts";

async function loading<T>(path: string, parse: (bytes: Buffer) => T | Promise<T>): Promise<T> {
  try {
    return await parse(await readFile(path));
  } catch (error) {
    throw new Error(
      `${path} cannot be loaded: ${messageOf(error)}. Delete it, and download or export it again.`,
    );
  }
}

export function openTokenizer(spec: EncoderSpec, path: string): Promise<WordTokenizer> {
  return loading(path, (bytes) => new WordTokenizer(bytes.toString(), spec));
}

export async function openNetwork(
  spec: EncoderSpec,
  path: string,
  openSession: OpenSession,
  passTokens: number,
): Promise<EncoderNetwork> {
  return new EncoderNetwork(spec, await loading(path, openSession), passTokens);
}

/** The encoder on this machine's CPU, for training and evaluation. It is downloaded if it is missing. */
export async function openLocalEncoder(
  name: string,
  precision: Precision,
  threads: number,
): Promise<Encoder> {
  const spec = encoderNamed(name);
  const paths = await encoderFiles(spec, precision, process.env, { report: console.error });
  const tokenizer = await openTokenizer(spec, paths.tokenizer);
  const network = await openNetwork(spec, paths.weights, cpuSessions(threads), ONE_TEXT_A_PASS);
  return new Encoder(spec, tokenizer, (texts) => network.encode(texts));
}
