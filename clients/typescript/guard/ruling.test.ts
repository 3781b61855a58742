import { expect, test, vi } from "vitest";
import type { Profile } from "../index.ts";
import { setUp } from "../testing/guarded.ts";

const profile: Profile = { tools: { refund: { decision: "ask" } } };

test("a call that cannot be put to anyone does not run", async () => {
  const { guard } = await setUp({ profile, onAsk: () => Promise.reject(new Error("Chat is down.")) });
  const execute = vi.fn();
  await expect(guard.call("refund", {}, execute)).rejects.toThrow("Chat is down.");
  expect(execute).not.toHaveBeenCalled();
});

test("an approval that comes after the run was aborted runs nothing", async () => {
  const run = new AbortController();
  const onAsk = () => {
    run.abort(new Error("The user left."));
    return true;
  };
  const { guard } = await setUp({ profile, onAsk });
  const execute = vi.fn();
  const tools = guard.wrapTools({ refund: { execute } });
  await expect(tools.refund.execute({}, { abortSignal: run.signal })).rejects.toThrow("The user left.");
  expect(execute).not.toHaveBeenCalled();
});
