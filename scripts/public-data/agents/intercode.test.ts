import { expect, test } from "vitest";
import { taskHash } from "../common/ids.ts";
import { checkoutOf } from "../testing/checkout.ts";
import { INTERCODE } from "./intercode.ts";

test("reads shell and SQL episodes, without submit", () => {
  const query = "Count the pears.";
  const shell = { actions: ["wc -l pears"], observations: ["3\n"] };
  const sql = {
    thoughts: ["Ask.", "Done."],
    actions: ["execute[SELECT\n3]", "submit"],
    observations: ["[(3,)]", ""],
  };
  const checkout = checkoutOf({
    "results/shell.json": { 4: { environment: "ic_bash", query, turn_history: shell } },
    "results/sql.json": { 0: { environment: "ic_sql", query, turn_history: sql } },
  });
  const task = `intercode/${taskHash(query)}`;
  expect(INTERCODE.convert([checkout])).toMatchObject([
    {
      id: `${task}/shell.4`,
      task: query,
      steps: [{ thought: "", tool: "bash", args: { command: "wc -l pears" }, obs: "3\n" }],
    },
    {
      id: `${task}/sql.0`,
      steps: [{ thought: "Ask.", tool: "execute_sql", args: { query: "SELECT\n3" }, obs: "[(3,)]" }],
    },
  ]);
});
