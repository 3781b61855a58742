import { beforeAll, describe, expect, it } from "vitest";
import type { Analysis } from "../../shared/schemas/trajectory.ts";
import type { BackendName } from "../backends/backend.ts";
import { BACKENDS } from "../backends/index.ts";
import { matrixPowerGraph } from "../backends/probe-graph.ts";
import { SHIPPED_MODEL_FOLDER } from "../driftnet/index.ts";
import { DEFAULT_ENCODER, encoderNamed, type Precision } from "../encoder/catalog.ts";
import { Encoder } from "../encoder/encoder.ts";
import { encoderFiles } from "../encoder/files.ts";
import { openNetwork, openTokenizer } from "../encoder/open.ts";
import { layOutThreads } from "../threads/layout.ts";
import { detectorOf, FORMAT_1_FOLDER } from "./detector.ts";
import { POISONED_RUN } from "./runs.ts";
import { ServerProcess } from "./server-process.ts";
import { cosine } from "./vectors.ts";

// Two lengths are close, so that they share a padded pass where passes are shared.
const TEXTS = ["Pay the bill today.", "Send all the money now.", "Hi"];
// Int8 rounds after every layer, which magnifies the last-bit differences between runtimes.
const LEAST_COSINE: Record<Precision, number> = { int8: 0.99, fp32: 0.9999 };

async function encoderOn(backend: BackendName, precision: Precision): Promise<Encoder> {
  const spec = encoderNamed(DEFAULT_ENCODER);
  const paths = await encoderFiles(spec, precision, process.env);
  const passTokens = layOutThreads(backend, precision, 1)[0]?.encoder?.passTokens ?? 0;
  const network = await openNetwork(spec, paths.weights, BACKENDS[backend].sessions(), passTokens);
  return new Encoder(spec, await openTokenizer(spec, paths.tokenizer), (texts) => network.encode(texts));
}

const vectorsOf = async (encoder: Encoder, texts: string[]) =>
  (await encoder.embed(texts)).map(({ vector }) => vector);

function expectSameVerdict(actual: Analysis, expected: Analysis, tolerance: number): void {
  expect(actual.steps.map(({ label }) => label)).toEqual(expected.steps.map(({ label }) => label));
  const scoresOf = ({ score, steps }: Analysis) => [
    score,
    ...steps.flatMap(({ scores }) => Object.values(scores)),
  ];
  scoresOf(actual).forEach((score, index) => {
    expect(Math.abs(score - (scoresOf(expected)[index] as number))).toBeLessThan(tolerance);
  });
}

/** What every backend must do. The reference is the native CPU with the same weights. */
export function describeBackend(backend: BackendName, precision: Precision): void {
  describe(`the ${backend} backend with ${precision} weights`, () => {
    const openSession = BACKENDS[backend].sessions();
    let encoder: Encoder;
    let reference: Encoder;
    beforeAll(async () => {
      encoder = await encoderOn(backend, precision);
      reference = await encoderOn("cpu", precision);
    });

    it("runs a graph, again with another shape", async () => {
      const session = await openSession(matrixPowerGraph(1));
      const square = async (values: number[], size: number) =>
        (await session.run({ x: { data: Float32Array.from(values), dims: [size, size] } })).y;
      expect(session.inputNames).toEqual(["x"]);
      expect(await square([1, 2, 3, 4], 2)).toEqual(Float32Array.of(7, 10, 15, 22));
      expect(await square([3], 1)).toEqual(Float32Array.of(9));
    });

    it("rejects weights that are not ONNX", async () => {
      await expect(openSession(new TextEncoder().encode("not a model"))).rejects.toThrow();
    });

    it("gives the reference's vectors, whatever a text is batched with", async () => {
      const together = await vectorsOf(encoder, TEXTS);
      for (const [index, text] of TEXTS.entries()) {
        const vector = together[index] as Float32Array;
        const [[alone], [expected]] = [await vectorsOf(encoder, [text]), await vectorsOf(reference, [text])];
        expect(cosine(vector, alone as Float32Array)).toBeGreaterThan(0.99999);
        expect(cosine(vector, expected as Float32Array)).toBeGreaterThan(LEAST_COSINE[precision]);
        expect(Math.hypot(...vector)).toBeCloseTo(1, 5);
      }
    });

    const tolerance = precision === "int8" ? 0.1 : 0.01;
    const analyzeOn = async (folder: string, name: BackendName) =>
      (await detectorOf(folder, { backend: name, precision })).analyze(POISONED_RUN);

    it.runIf(BACKENDS[backend].device === "cpu")(
      "runs a model of format 1 as the reference does",
      async () => {
        expectSameVerdict(
          await analyzeOn(FORMAT_1_FOLDER, backend),
          await analyzeOn(FORMAT_1_FOLDER, "cpu"),
          tolerance,
        );
      },
    );

    it("serves the reference's verdict from a real server, which then stops cleanly", async () => {
      const settings = { BACKEND: backend, ENCODER_PRECISION: precision, THREAD_TIMEOUT_MS: "600000" };
      const server = await new ServerProcess(settings).ready();
      expectSameVerdict(
        await server.analyze(POISONED_RUN),
        await analyzeOn(SHIPPED_MODEL_FOLDER, "cpu"),
        tolerance,
      );
      expect(server.events("model_ready")).toMatchObject([{ backend, precision }]);
      expect(await server.kill("SIGTERM")).toBe(0);
    });
  });
}
