import { Command } from "commander";
import { loadProfiles } from "../../../shared/node/profile-files.ts";
import { ProfileCatalog, variableFor } from "../../../shared/profiles/catalog.ts";
import type { Io } from "../../io.ts";
import { jsonLine, printable } from "../../output/text.ts";

/** Cloudflare's limit for one variable. */
const VARIABLE_BYTES = 5000;

export function checkCommand({ env, stdout }: Io): Command {
  return new Command("check")
    .description("find mistakes in profiles, and say whether each fits in a dashboard variable")
    .argument("<path>", "a file or a folder of profiles")
    .option("--variables", "print each as NAME=JSON, to paste into the dashboard")
    .action((path: string, { variables }: { variables?: boolean }) => {
      const profiles = loadProfiles(path);
      const catalog = new ProfileCatalog(env, profiles);
      for (const [name, profile] of profiles) {
        catalog.named(name);
        const json = jsonLine(profile);
        const bytes = Buffer.byteLength(json);
        const fit =
          bytes <= VARIABLE_BYTES
            ? `fits in the variable ${variableFor(name)}`
            : "is too large for one variable: move a part to another profile, and name that under extends";
        const line = variables
          ? `${variableFor(name)}=${json}`
          : `${name} is valid. As ${bytes} bytes of JSON, it ${fit}.`;
        stdout.write(`${printable(line)}\n`);
      }
    });
}
