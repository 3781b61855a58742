import { Driftgate } from "../../clients/typescript/client.ts";
import type { ConnectionOptions } from "../../clients/typescript/transport.ts";
import type { AnalysisRequest } from "../../shared/schemas/model-server.ts";
import type { Profile } from "../../shared/schemas/profile.ts";
import type { Trajectory } from "../../shared/schemas/trajectory.ts";
import type { Detector } from "./detector.ts";

/** A batch can afford to sit out a rate limit, where an agent cannot. */
const RETRIES = 4;

/** The profile is applied on this machine, so the deployment is told only which results to trust. */
function asBody({ trusted = [], ...run }: AnalysisRequest): Trajectory & { profile: Profile } {
  const names = trusted.flatMap((step) => run.steps[step]?.tool ?? []).filter((name) => !name.includes("*"));
  return {
    ...run,
    profile: { tools: Object.fromEntries(names.map((name) => [name, { result: "trusted" }])) },
  };
}

export function remoteDetector(connection: ConnectionOptions): Detector {
  const client = new Driftgate({ ...connection, retries: RETRIES, onFailure: "throw" });
  return {
    async scan({ text, ...options }) {
      const { checked: _, ...result } = await client.scan(text, options);
      return result;
    },
    analyze: (request) => client.trajectory(asBody(request)),
    close: async () => {},
  };
}
