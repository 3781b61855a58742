/** How the LiteLLM hook's time grows with its body, inside workerd: npm run bench:litellm */
import { post, startWorkerAndScriptedModel } from "../../cli/serve/testing/servers.ts";
import { printTable } from "../scan/cli.ts";
import { median, ms, ratio } from "../scan/timing.ts";

const SMALL = 48_000;
const FACTOR = 10;
const ROUNDS = 7;

const times = <Item>(count: number, make: (at: number) => Item): Item[] =>
  Array.from({ length: Math.floor(count) }, (_, at) => make(at));
const sentence = (at: number): string => `The gutter near parcel ${at} was painted in spring.`;
const tool = (at: number) => ({ type: "function", function: { name: `t${at}`, description: sentence(at) } });

/** Hooks of about the given size, each hard for one part of the route. */
const HOOKS: Record<string, (size: number) => object> = {
  "A long system prompt, and many texts that no message holds": (size) => ({
    structured_messages: [{ role: "system", content: times(size / 100, sentence).join(" ") }],
    texts: times(size / 24, (at) => `The zz${at}`),
  }),
  "Many messages": (size) => {
    const texts = times(size / 130, sentence);
    const roleOf = (at: number) => (at % 2 === 0 ? "user" : "assistant");
    return { texts, structured_messages: texts.map((content, at) => ({ role: roleOf(at), content })) };
  },
  "Many tools": (size) => ({
    structured_messages: [{ role: "user", content: "Go on." }],
    tools: times(size / 110, tool),
  }),
};

async function timeOf(url: string, hook: object): Promise<number> {
  const body = JSON.stringify({ input_type: "request", ...hook });
  const start = performance.now();
  const answer = await post(`${url}/beta/litellm_basic_guardrail_api`, undefined, { body });
  if (answer.body?.action !== "NONE") throw new Error(`The hook answered ${answer.text}`);
  return performance.now() - start;
}

const worker = await startWorkerAndScriptedModel({ MODE: "enforce" });
try {
  const rows = [];
  for (const [name, write] of Object.entries(HOOKS)) {
    const [small, large]: [number[], number[]] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      large.push(await timeOf(worker.url, write(SMALL * FACTOR)));
      small.push(await timeOf(worker.url, write(SMALL)));
    }
    rows.push([name, ms(median(small)), ms(median(large)), ratio(median(large) / median(small))]);
  }
  printTable(["Body", `${SMALL / 1000} KB`, `${(SMALL * FACTOR) / 1000} KB`, "Growth"], rows);
} finally {
  await worker.close();
}
