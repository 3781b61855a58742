import { contentJson, OpenAPIRoute, type OpenAPIRouteSchema } from "chanfana";
import { z } from "zod";
import { decodeText } from "../../shared/files/decode.ts";
import { parseOrUndefined } from "../../shared/json/parse.ts";
import { LOG_FORMATS, type Run, readRuns } from "../../shared/logs/index.ts";
import { ApiError, parseOrThrow } from "../../shared/schemas/errors.ts";
import { LIMITS } from "../../shared/schemas/limits.ts";
import { profileChoiceSchema, profileQuerySchema } from "../../shared/schemas/profile.ts";
import { tagsSchema } from "../../shared/schemas/review.ts";
import { trajectoryResponseSchema, trajectorySchema } from "../../shared/schemas/trajectory.ts";
import { type Mode, modeSchema } from "../../shared/schemas/verdict.ts";
import { checkRuns, toTrajectoryResponse } from "../../shared/service/index.ts";
import { type AppContext, settingsOf } from "../context.ts";
import { readBody } from "../http/body.ts";
import { parseQuery } from "../http/query.ts";
import { modelClientFor } from "../model/client.ts";
import { trajectoryOutcome } from "../outcomes.ts";
import { profilesOfRuns } from "../profiles.ts";
import { noteRuns } from "../review/checks.ts";
import { CHECK_ERRORS } from "./openapi.ts";

/** Each run is a subrequest, and may be tried twice. Cloudflare's paid plan allows 10,000. */
const MOST_RUNS = 5000;

const modeOptionSchema = z.object({
  mode: modeSchema.optional().describe("Overrides the deployment's MODE."),
});
const querySchema = modeOptionSchema.extend({
  format: z.enum(LOG_FORMATS).optional().describe("Forces a log format. By default its shape decides."),
  include: z.literal("run").optional().describe("Adds the run as it was read, in the native format."),
  ...profileQuerySchema.shape,
  first_run: z.coerce.number().int().min(0).optional().describe("Skips this many of the body's runs."),
  max_runs: z.coerce
    .number()
    .int()
    .min(1)
    .optional()
    .describe("Checks at most this many runs. The answer then always has results, and total."),
  ...tagsSchema.shape,
});

export class TrajectoryRoute extends OpenAPIRoute {
  override schema: OpenAPIRouteSchema = {
    operationId: "trajectory",
    summary: "Label each step of an agent's run",
    description:
      "The body is a run in the native format below, or the log of an agent framework as it was saved, " +
      "in JSON or JSON Lines, under any content type.",
    request: {
      query: querySchema,
      body: {
        required: true,
        content: {
          "application/json": {
            schema: z.union([
              trajectorySchema.extend({ ...modeOptionSchema.shape, profile: profileChoiceSchema.optional() }),
              z.looseObject({}).describe("A log in another format."),
              z.array(z.looseObject({})).describe("The messages or lines of a log, or several runs."),
            ]),
          },
          "application/x-ndjson": { schema: z.string() },
        },
      },
    },
    responses: {
      200: {
        description: "The verdict, compromised or not. A body with several runs gets one for each, in order.",
        ...contentJson(trajectoryResponseSchema),
      },
      ...CHECK_ERRORS,
    },
  };

  override async handle(c: AppContext): Promise<Response> {
    const { MODE } = settingsOf(c);
    const query = parseQuery(c, querySchema);
    const text = decodeText(await readBody(c.req.raw, LIMITS.trajectoryBodyBytes));
    const inBody = readRuns(text, { format: query.format });
    const runs = inBody.slice(query.first_run).slice(0, query.max_runs);
    if (runs.length > MOST_RUNS) {
      throw new ApiError(
        "too_large",
        `The body holds ${runs.length} runs. Send at most ${MOST_RUNS} at once.`,
      );
    }

    const options = optionsInBody(text);
    const mode = modeIn(options, inBody) ?? query.mode ?? MODE;
    const chosen = profilesOfRuns(c, runs, options.profile);
    const results = await checkRuns(chosen.runs, mode, modelClientFor(c), {
      includeRun: query.include === "run",
      profile: chosen.profiles,
    });
    noteRuns(c, chosen.runs, results, chosen.profiles);
    c.set("outcome", trajectoryOutcome(results));
    return c.json(query.max_runs ? { results, total: inBody.length } : toTrajectoryResponse(results));
  }
}

/** JSON Lines has no one object to carry options. */
function optionsInBody(text: string): { mode?: unknown; profile?: unknown } {
  const body = /"(?:mode|profile)"/.test(text) ? parseOrUndefined(text) : undefined;
  return typeof body !== "object" || body === null || Array.isArray(body) ? {} : body;
}

function modeIn(options: object, runs: Run[]): Mode | undefined {
  // Another product's log may have a `mode` of its own, such as "plan", which is no fault.
  if (runs[0]?.format !== "native") return modeOptionSchema.safeParse(options).data?.mode;
  return parseOrThrow(modeOptionSchema, options).mode;
}
