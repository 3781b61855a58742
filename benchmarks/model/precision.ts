import { isCompromised } from "../../training/records.ts";
import { post } from "./load.ts";
import { type Benchmark, figure } from "./report.ts";
import { withServer } from "./server.ts";

/** What the CPU's int8 weights cost against the fp32 ones that a GPU uses. */
export const precision: Benchmark = async (workloads, options) => {
  const runs = workloads.labelled(options.runs);
  const attacked = runs.map(isCompromised);
  const scoreWith = (ENCODER_PRECISION: string) =>
    withServer(options, { ENCODER_PRECISION }, async ({ analyzeUrl }) => {
      const { answers, seconds } = await post(analyzeUrl, runs, 8);
      const flagged = answers.map(({ compromised }) => compromised);
      const caught = flagged.filter((flag, index) => flag && attacked[index]).length;
      return { flagged, seconds, f1: (2 * caught) / [...flagged, ...attacked].filter(Boolean).length };
    });
  const [int8, fp32] = [await scoreWith("int8"), await scoreWith("fp32")];
  const differing = int8.flagged.filter((flag, index) => flag !== fp32.flagged[index]).length;
  return [
    [
      `F1 on ${runs.length} validation runs: int8, fp32`,
      `${int8.f1.toFixed(4)}, ${fp32.f1.toFixed(4)}`,
      "int8 at most 0.005 lower",
    ],
    ["Verdicts that differ", String(differing)],
    ["Speed of int8 against fp32", `${figure(fp32.seconds / int8.seconds)} times`],
  ];
};
