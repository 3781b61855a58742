import { z } from "zod";

export const probability = z.number().min(0).max(1);

export const networkSchema = z.object({
  width: z.number().int().positive(),
  layers: z.number().int().positive(),
  dropout: z.number().min(0).max(1),
  /** Feature groups that the network is blind to. */
  without: z.array(z.string()),
});
export type Network = z.infer<typeof networkSchema>;

/** What the manifests of all formats have. */
export const commonManifestSchema = z.object({
  name: z.string().min(1),
  features: z.array(z.string()),
  /** Of the code and rules that turned text into the network's input when it was trained or calibrated. */
  fingerprint: z.string().optional(),
  network: networkSchema,
  weights: z.object({ sha256: z.string(), parameters: z.number().int() }),
  training: z.object({
    data: z.array(z.object({ file: z.string(), sha256: z.string(), runs: z.number().int() })),
    settings: z.record(z.string(), z.unknown()),
    basedOn: z.string().optional(),
  }),
});
