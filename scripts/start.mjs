import { fail, installWhatIsMissing } from "./install.mjs";
import { QUIET_TOOLS } from "./quiet-tools.mjs";

installWhatIsMissing();
Object.assign(process.env, QUIET_TOOLS);

const { register } = await import("tsx/esm/api");
register();
const { serve } = await import("../cli/serve/serve.ts");
await serve(process.env).catch((error) => fail(error.message));
