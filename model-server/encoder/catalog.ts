export const PRECISIONS = ["int8", "fp32"] as const;
export type Precision = (typeof PRECISIONS)[number];

export interface PublishedFile {
  /** On Hugging Face. */
  repository: string;
  /** The commit at which the checksum was taken. */
  revision: string;
  path: string;
  sha256: string;
}

export interface EncoderFile {
  name: string;
  /** Absent where we know of no published file, and it has to be exported. */
  download?: PublishedFile;
}

export interface EncoderSpec {
  name: string;
  dimensions: number;
  maxTokens: number;
  specialTokens: { first: string; last: string };
  paddingId: number;
  tokenizer: EncoderFile;
  weights: Record<Precision, EncoderFile>;
}

const MINILM = {
  repository: "Xenova/all-MiniLM-L6-v2",
  revision: "751bff37182d3f1213fa05d7196b954e230abad9",
};

const ENCODERS: readonly EncoderSpec[] = [
  {
    name: "all-MiniLM-L6-v2",
    dimensions: 384,
    maxTokens: 256,
    specialTokens: { first: "[CLS]", last: "[SEP]" },
    paddingId: 0,
    tokenizer: {
      name: "tokenizer.json",
      download: {
        ...MINILM,
        path: "tokenizer.json",
        sha256: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
      },
    },
    weights: {
      int8: {
        name: "model_quantized.onnx",
        download: {
          ...MINILM,
          path: "onnx/model_quantized.onnx",
          sha256: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
        },
      },
      fp32: {
        name: "model.onnx",
        download: {
          ...MINILM,
          path: "onnx/model.onnx",
          sha256: "759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e",
        },
      },
    },
  },
  {
    name: "all-mpnet-base-v2",
    dimensions: 768,
    maxTokens: 384,
    specialTokens: { first: "<s>", last: "</s>" },
    paddingId: 1,
    tokenizer: { name: "tokenizer.json" },
    weights: { int8: { name: "model_quantized.onnx" }, fp32: { name: "model.onnx" } },
  },
];

export const DEFAULT_ENCODER = "all-MiniLM-L6-v2";

export function encoderNamed(name: string): EncoderSpec {
  const spec = ENCODERS.find((encoder) => encoder.name === name);
  if (spec) return spec;
  const known = ENCODERS.map((encoder) => encoder.name).join(" or ");
  throw new Error(`There is no encoder named ${JSON.stringify(name)}. Use ${known}.`);
}
