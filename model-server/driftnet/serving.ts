import type { OpenSession } from "../backends/session.ts";
import { encoderNamed, type Precision } from "../encoder/catalog.ts";
import { type Encode, Encoder } from "../encoder/encoder.ts";
import { type EncoderPaths, type EncoderSource, encoderFiles, type FetchOptions } from "../encoder/files.ts";
import { openNetwork, openTokenizer } from "../encoder/open.ts";
import type { Detector } from "./detector.ts";
import { openFormat1 } from "./format-1/detector.ts";
import { type Allowance, openFormat2 } from "./format-2/detector.ts";
import { readerModel } from "./format-2/files.ts";
import { READER_OUTPUTS } from "./format-2/reader/answers.ts";
import { ReaderNetwork } from "./format-2/reader/network.ts";
import { isFormat2, type ModelFolder, type ModelFolder1, type ModelFolder2 } from "./model-folder.ts";

/** A model with all that it needs to run. Format 1 has a published encoder beside it, and format 2 holds its own. */
export type ServedModel = {
  encoder: { name: string; precision: Precision; dimensions: number };
} & ({ model: ModelFolder1; paths: EncoderPaths } | { model: ModelFolder2 });

/** With no precision given, the encoder has the one that the model was trained with. */
export async function servedModel(
  model: ModelFolder,
  wanted: Precision | undefined,
  source: EncoderSource,
  options: FetchOptions,
): Promise<ServedModel> {
  if (isFormat2(model)) {
    return {
      model,
      encoder: { name: "its reader", precision: wanted ?? "int8", dimensions: READER_OUTPUTS },
    };
  }
  const spec = encoderNamed(model.manifest.encoder.name);
  const precision = wanted ?? model.manifest.encoder.precision;
  const paths = await encoderFiles(spec, precision, source, options);
  return { model, paths, encoder: { name: spec.name, precision, dimensions: spec.dimensions } };
}

/** The costly half: token ids in, a vector for each text out. */
export async function openEncoder(
  served: ServedModel,
  openSession: OpenSession,
  passTokens: number,
): Promise<Encode> {
  const { name, precision } = served.encoder;
  const network =
    "paths" in served
      ? await openNetwork(encoderNamed(name), served.paths.weights, openSession, passTokens)
      : new ReaderNetwork(
          await openSession(readerModel(served.model.reader, precision)),
          served.model.reader["probe.bin"],
          passTokens,
        );
  return (texts) => network.encode(texts);
}

/** The other half, which may reach the encoder by way of a queue. */
export async function openDetectors(
  served: ServedModel,
  openSession: OpenSession,
  allowance: Allowance,
): Promise<(encode: Encode) => Detector> {
  if (!("paths" in served)) return openFormat2(served.model, openSession, allowance);
  const spec = encoderNamed(served.encoder.name);
  const tokenizer = await openTokenizer(spec, served.paths.tokenizer);
  const detectorOver = await openFormat1(served.model, openSession);
  return (encode) => detectorOver(new Encoder(spec, tokenizer, encode));
}
