import { Driftgate } from "../../clients/typescript/client.ts";
import type { ConnectionOptions } from "../../clients/typescript/transport.ts";
import type { Detector } from "./detector.ts";

/** A batch can afford to sit out a rate limit, where an agent cannot. */
const RETRIES = 4;

export function remoteDetector(connection: ConnectionOptions): Detector {
  const client = new Driftgate({ ...connection, retries: RETRIES, onFailure: "throw" });
  return {
    async scan({ text, ...options }) {
      const { checked: _, ...result } = await client.scan(text, options);
      return result;
    },
    analyze: (trajectory) => client.trajectory(trajectory),
    close: async () => {},
  };
}
