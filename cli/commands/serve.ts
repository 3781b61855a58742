import { Command } from "commander";
import type { Io } from "../io.ts";

export function serveCommand({ env }: Io): Command {
  return new Command("serve")
    .description("run the API, its page and the model on this machine")
    .option("-p, --port <port>", "the port to listen on (env: PORT; default: 8787)")
    .option("--review <folder>", "keep flagged checks there, for /review; needs REVIEW_KEY (env: REVIEW_DIR)")
    .option("--profiles <path>", "a file or folder of named profiles (env: PROFILES_PATH)")
    .addHelpText("after", "\nAPI_KEY, MODE and the other settings are read from the environment.")
    .action(async (flags: { port?: string; review?: string; profiles?: string }) => {
      const { port = env.PORT, review = env.REVIEW_DIR, profiles = env.PROFILES_PATH } = flags;
      const { serve } = await import("../serve/serve.ts");
      await serve({ ...env, PORT: port, REVIEW_DIR: review, PROFILES_PATH: profiles });
    });
}
