import { warmUp } from "../shared/scan/index.ts";
import { app } from "./app.ts";
import { pruneOnSchedule } from "./review/keep.ts";

// Start-up has its own CPU allowance, so patterns compile here and not in the first request.
warmUp();

export default { fetch: app.fetch, scheduled: pruneOnSchedule };
