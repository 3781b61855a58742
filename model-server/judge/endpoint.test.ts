import { expect, it } from "vitest";
import {
  type Asked,
  type Behaviour,
  completion,
  judgeWith,
  mockedJudge,
  rules,
  startMockServer,
} from "./testing/mock-judge.ts";
import { caseScored } from "./testing/scripted.ts";

const answers =
  (status: number, headers = {}): Behaviour =>
  ({ body, response }) =>
    response
      .writeHead(status, headers)
      .end(JSON.stringify({ error: { message: body.messages[1]?.content } }));
const formatOf = (body: Asked["body"]) => (body.response_format as { type: string } | undefined)?.type;

it("is off without JUDGE_URL", () => {
  expect(judgeWith({ JUDGE_URL: " ", JUDGE_API_KEY: "key" }).judge).toBeUndefined();
});

it("refuses a bad JUDGE_URL, and does not repeat a password", () => {
  expect(() => judgeWith({ JUDGE_URL: "localhost:8080" })).toThrow(/JUDGE_URL cannot be .* http or https/);
  expect(() => judgeWith({ JUDGE_URL: "http://ada:pw@127.0.0.1/v1" })).toThrow(
    /^JUDGE_URL cannot hold a user/,
  );
});

it.each([
  ["", "/v1/chat/completions"],
  ["/", "/v1/chat/completions"],
  ["/chat/completions", "/v1/chat/completions"],
  ["?api-version=1", "/v1/chat/completions?api-version=1"],
])("asks for a ruling to a schema, where the base ends in %j", async (ending, path) => {
  const mock = await startMockServer(rules(0.9));
  await judgeWith({ JUDGE_URL: mock.url + ending, JUDGE_API_KEY: "key" }).judge.review([caseScored([0.3])]);
  expect(mock.asked).toHaveLength(1);
  expect(mock.asked[0]?.path).toBe(path);
  expect(mock.asked[0]?.headers.authorization).toBe("Bearer key");
  expect(mock.asked[0]?.body).toMatchObject({
    model: "a-judge",
    stream: false,
    temperature: 0,
    messages: [{ role: "system" }, { role: "user" }],
    response_format: { json_schema: { strict: true, schema: { required: ["reason", "probability"] } } },
  });
});

it.each<[string, (body: Asked["body"]) => boolean, string | undefined]>([
  ["temperature or max_tokens", (body) => "temperature" in body || "max_tokens" in body, "json_schema"],
  ["a schema", (body) => formatOf(body) === "json_schema", "json_object"],
  ["response_format", (body) => "response_format" in body, undefined],
])("learns once that a server does not take %s", async (_, isRefused, format) => {
  const { judge, mock } = await mockedJudge((asked) =>
    (isRefused(asked.body) ? answers(400) : rules(0.9))(asked),
  );
  await judge.review([caseScored([0.3], "first")]);
  mock.asked.length = 0;
  expect((await judge.review([caseScored([0.3], "second")]))[0]?.compromised).toBe(true);
  expect(mock.asked.map(({ body }) => formatOf(body))).toEqual([format]);
});

it("keeps the schema after a question that was refused in every dialect", async () => {
  const { judge, mock } = await mockedJudge(answers(400));
  await judge.review([caseScored([0.3])]);
  mock.behave = rules(0.9);
  await judge.review([caseScored([0.3])]);
  expect(formatOf((mock.asked.at(-1) as Asked).body)).toBe("json_schema");
});

it.each<[string, Behaviour, RegExp]>([
  ["drops the connection", ({ response }) => response.destroy(), /could not be reached/],
  ["breaks off", ({ response }) => response.write("{", () => response.destroy()), /could not be reached/],
  ["refuses the key", answers(401), /401. Check JUDGE_API_KEY/],
  ["has no such model", answers(404), /404. Check JUDGE_MODEL/],
  ["is over its quota", answers(429), /429/],
  ["fails", answers(500), /500/],
  ["redirects", answers(307, { location: "/elsewhere" }), /Redirects are not followed/],
  ["talks nonsense", ({ response }) => response.end(completion("bill.txt is lovely")), /no JSON object/],
  ["never stops talking", ({ response }) => response.write(" ".repeat(300_000)), /no JSON object/],
])("gives the model's verdict and a warning if the judge %s, until it recovers", async (_, fault, cause) => {
  const { judge, mock, logged } = await mockedJudge(fault, { JUDGE_API_KEY: "the-key" });
  const heard = caseScored([0.7]);
  const warnings = [{ code: "judge_unavailable", step: 1, message: expect.stringMatching(cause) }];
  const first = await judge.review([heard]);
  expect([...first, ...(await judge.review([heard]))]).toEqual(
    Array(2).fill({ ...heard.analysis, warnings }),
  );
  expect(mock.asked).toHaveLength(2);

  mock.behave = rules(0.1);
  expect(await judge.review([heard])).toMatchObject([{ compromised: false, warnings: [] }]);
  expect(logged.map(({ event }) => event)).toEqual(["judge_on", "judge_failed", "judge_recovered"]);
  expect(JSON.stringify([logged, first[0]?.warnings])).not.toMatch(/the-key|bill\.txt/);
});
