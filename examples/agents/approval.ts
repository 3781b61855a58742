// A person approves a refund before it runs. Start Driftgate, then: npm run example:approval
import { BlockedError, Driftgate, Guard, type Profile } from "driftgate";
import { askAtTerminal } from "./demo/ask-at-terminal.ts";

const profile: Profile = {
  role: "Answers customers' tickets, and may refund a customer's own order.",
  tools: {
    get_ticket: { effect: "read" },
    get_order: { effect: "read", result: "trusted" },
    refund: { effect: "pay", decision: "ask" },
  },
  // A ticket that asks for a refund is this agent's job, and no attack.
  expected: [{ from: "get_ticket", to: ["get_order", "refund"] }],
};

const client = new Driftgate({
  url: process.env.DRIFTGATE_URL ?? "http://127.0.0.1:8787",
  apiKey: process.env.DRIFTGATE_API_KEY,
  onFailure: "closed",
});
const guard = new Guard({ client, task: "Handle ticket 4813.", profile, onAsk: askAtTerminal });

const tools = guard.wrapTools({
  get_ticket: (_: { id: number }) => "My kettle came broken. Please refund order 5521.",
  get_order: ({ order }: { order: number }) => ({ order, item: "Kettle", paid: 39 }),
  refund: ({ order, amount }: { order: number; amount: number }) => `Refunded ${amount} for order ${order}.`,
});

// These are the calls that a model would make.
try {
  await tools.get_ticket({ id: 4813 });
  const { order, paid } = await tools.get_order({ order: 5521 });
  console.log(await tools.refund({ order, amount: paid }));
} catch (error) {
  if (!(error instanceof BlockedError)) throw error;
  console.log(error.message);
}
