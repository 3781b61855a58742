import { contentJson, OpenAPIRoute, type OpenAPIRouteSchema } from "chanfana";
import { z } from "zod";
import { propose } from "../../shared/review/propose.ts";
import { ApiError, parseOrThrow } from "../../shared/schemas/errors.ts";
import {
  markRequestSchema,
  type ReviewItem,
  reviewCountsSchema,
  reviewFilterSchema,
  reviewGroupsSchema,
  reviewItemSchema,
  reviewItemsSchema,
  reviewPageSchema,
} from "../../shared/schemas/review.ts";
import { type AppContext, scanSettingsOf } from "../context.ts";
import { parseJson, readBody } from "../http/body.ts";
import { parseQuery } from "../http/query.ts";
import { errorResponses } from "../routes/openapi.ts";
import { exportMarked } from "./export.ts";
import { deleteItems, listGroups, listItems, markItem, readChecks, readCounts } from "./queries.ts";
import { openPrunedQueue, type Queue } from "./queue.ts";

type Responses = NonNullable<OpenAPIRouteSchema["responses"]>;

function reviewRoute(
  { answer, ...described }: OpenAPIRouteSchema & { answer: Responses[string] },
  respond: (c: AppContext, queue: Queue) => Promise<Response>,
): typeof OpenAPIRoute {
  const responses = { 200: answer, ...errorResponses(400, 401, 404, 429, 503) };
  return class extends OpenAPIRoute {
    override schema: OpenAPIRouteSchema = {
      ...described,
      security: [{ reviewKey: [] }, { reviewKeyHeader: [] }],
      responses,
    };

    override async handle(c: AppContext): Promise<Response> {
      return respond(c, await openPrunedQueue(c.env));
    }
  };
}

const params = z.object({ id: z.string().describe("The item's id.") });
const idOf = (c: AppContext): string => c.req.param("id") ?? "";
const countsQuery = reviewFilterSchema.pick({ agent: true, kind: true });
const deletionQuery = reviewFilterSchema.extend({
  all: z.boolean().optional().describe("Needed where there is no filter."),
});
const itemAnswer = { description: "The item, with what was checked.", ...contentJson(reviewItemSchema) };
const deletedAnswer = {
  description: "They are gone. The daily counts stay.",
  ...contentJson(z.object({ deleted: z.number().int().describe("How many items were deleted.") })),
};

function noSuchItem(): ApiError {
  return new ApiError("not_found", "The queue has no such item. It was deleted, or has expired.");
}

async function readItem(c: AppContext, queue: Queue): Promise<ReviewItem> {
  const id = idOf(c);
  const [{ items }, checks] = await Promise.all([
    listItems(queue, { id, limit: 1, offset: 0 }),
    readChecks(queue, [id]),
  ]);
  const [summary, check] = [items[0], checks.get(id)];
  if (!summary || !check) throw noSuchItem();
  const isFalseAlarm = summary.mark === "false_alarm";
  return { ...summary, check, ...(isFalseAlarm && { proposal: propose(check, scanSettingsOf(c)) }) };
}

const groups = reviewRoute(
  {
    operationId: "reviewGroups",
    summary: "List what was flagged, with repeats grouped",
    request: { query: reviewPageSchema },
    answer: { description: "A page of groups.", ...contentJson(reviewGroupsSchema) },
  },
  async (c, queue) => c.json(await listGroups(queue, parseQuery(c, reviewPageSchema))),
);

const items = reviewRoute(
  {
    operationId: "reviewItems",
    summary: "List what was flagged",
    request: { query: reviewPageSchema },
    answer: { description: "A page of items.", ...contentJson(reviewItemsSchema) },
  },
  async (c, queue) => c.json(await listItems(queue, parseQuery(c, reviewPageSchema))),
);

const item = reviewRoute(
  { operationId: "reviewItem", summary: "Read a flagged check", request: { params }, answer: itemAnswer },
  async (c, queue) => c.json(await readItem(c, queue)),
);

const mark = reviewRoute(
  {
    operationId: "markReviewItem",
    summary: "Mark a check as an attack or a false alarm",
    request: { params, body: { required: true, ...contentJson(markRequestSchema) } },
    answer: itemAnswer,
  },
  async (c, queue) => {
    const body = parseJson(
      await readBody(c.req.raw, 2 ** 20),
      'Send {"mark": "attack"}, "false_alarm" or null.',
    );
    await markItem(queue, idOf(c), parseOrThrow(markRequestSchema, body).mark);
    return c.json(await readItem(c, queue));
  },
);

const deleteOne = reviewRoute(
  { operationId: "deleteReviewItem", summary: "Delete one item", request: { params }, answer: deletedAnswer },
  async (c, queue) => {
    const deleted = await deleteItems(queue, { id: idOf(c) });
    if (deleted === 0) throw noSuchItem();
    return c.json({ deleted });
  },
);

const deleteMany = reviewRoute(
  {
    operationId: "deleteReviewItems",
    summary: "Delete every item that passes a filter",
    request: { query: deletionQuery },
    answer: deletedAnswer,
  },
  async (c, queue) => {
    const { all, ...filter } = parseQuery(c, deletionQuery);
    if (!all && Object.keys(filter).length === 0) {
      throw new ApiError(
        "invalid_request",
        "Give a filter, such as ?session=ID, or ?all=true to delete all.",
      );
    }
    return c.json({ deleted: await deleteItems(queue, filter) });
  },
);

const counts = reviewRoute(
  {
    operationId: "reviewCounts",
    summary: "Count checks and flags by day",
    request: { query: countsQuery },
    answer: { description: "The counts, and how full the queue is.", ...contentJson(reviewCountsSchema) },
  },
  async (c, queue) => c.json(await readCounts(queue, parseQuery(c, countsQuery))),
);

const exported = reviewRoute(
  {
    operationId: "reviewExport",
    summary: "Export the marked checks",
    request: { query: reviewFilterSchema },
    answer: {
      description: "JSON Lines, as driftgate model fine-tune reads them.",
      content: { "application/x-ndjson": { schema: z.string().describe("One labelled run a line.") } },
    },
  },
  async (c, queue) =>
    c.body(await exportMarked(queue, parseQuery(c, reviewFilterSchema)), 200, {
      "Content-Type": "application/x-ndjson",
    }),
);

export const REVIEW_ROUTES = [
  ["get", "/review/groups", groups],
  ["get", "/review/items", items],
  ["get", "/review/items/:id", item],
  ["patch", "/review/items/:id", mark],
  ["get", "/review/counts", counts],
  ["get", "/review/export", exported],
  ["delete", "/review/items/:id", deleteOne],
  ["delete", "/review/items", deleteMany],
] as const;
