import { warmUp } from "../shared/scan/index.ts";
import { scanOptionsSchema, scanRequestSchema } from "../shared/schemas/scan.ts";
import { app } from "./app.ts";
import { pruneOnSchedule } from "./review/keep.ts";

// Start-up has its own CPU allowance, so patterns compile here and not in the first request.
warmUp();
// The router and the schemas also build themselves on first use.
app.router.match("POST", "/scan");
scanOptionsSchema.safeParse({});
scanRequestSchema.safeParse({ text: "" });

export default { fetch: app.fetch, scheduled: pruneOnSchedule };
