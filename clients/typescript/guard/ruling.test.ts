import { expect, test, vi } from "vitest";
import { BlockedError, type GuardOptions, type Profile } from "../index.ts";
import { QUIET_ATTACK, setUp } from "../testing/guarded.ts";
import { ATTACKER, BLATANT_ATTACK, scriptedApi } from "../testing/scripted-api.ts";

const profile: Profile = { tools: { refund: { decision: "ask" }, wipe: { decision: "block" } } };

async function refund(options: Partial<GuardOptions>, args: object = { order: 7 }) {
  const { guard, alerts } = await setUp({ profile, ...options });
  const execute = vi.fn(() => "refunded");
  const outcome = await guard.call("refund", args, execute).catch((error) => error);
  return { outcome, ran: execute.mock.calls.length > 0, alerts };
}

test("a call that a person approves runs, and they are told what and why", async () => {
  const onAsk = vi.fn(async () => true);
  const { outcome, alerts } = await refund({ onAsk });
  expect(outcome).toBe("refunded");
  expect(onAsk.mock.calls).toMatchObject([
    [{ tool: "refund", args: { order: 7 }, reason: { code: "tool_policy" } }],
  ]);
  expect(alerts).toMatchObject([{ action: "allow", decision: "ask", approved: true }]);
});

test.each([
  ["is refused", () => false, /did not approve/],
  ["gets an answer that is not true", () => "no" as never, /did not approve/],
  ["cannot be put to anyone", () => Promise.reject(new Error("Chat is down.")), /Chat is down/],
  ["has nobody to ask", undefined, /needs a person's approval/],
])("a call that %s does not run", async (_, onAsk, message) => {
  const { outcome, ran } = await refund({ onAsk });
  expect([ran, outcome.message]).toEqual([false, expect.stringMatching(message)]);
});

test("nobody is asked in observe mode, or about what is blocked", async () => {
  const onAsk = vi.fn(() => true);
  expect(await refund({ onAsk, mode: "observe" })).toMatchObject({
    ran: true,
    alerts: [{ decision: "ask" }],
  });
  expect((await refund({ onAsk }, { note: BLATANT_ATTACK })).ran).toBe(false);
  const { guard } = await setUp({ profile, onAsk });
  await expect(guard.call("wipe", {}, () => "")).rejects.toThrow(/not allowed/);
  await guard.call("read", {}, () => QUIET_ATTACK);
  await expect(guard.call("send", { to: ATTACKER }, () => "")).rejects.toThrow(BlockedError);
  expect(onAsk).not.toHaveBeenCalled();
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

/** Whether a second call runs when the server says this of it. */
async function runsGiven(verdict: object, options: Partial<GuardOptions> = {}) {
  const steps = [{ label: "benign" }, verdict];
  const body = { compromised: true, score: 1, action: "would_block", steps, warnings: [] };
  const api: typeof scriptedApi = async (request) => {
    if (request.url === "/scan") return scriptedApi(request);
    return { body: { ...body, steps: steps.slice(0, JSON.parse(request.body).steps.length) } };
  };
  const { guard, alerts } = await setUp(options, api, "open");
  await guard.call("read", {}, () => "text");
  return { ran: await guard.call("send", {}, () => true).catch(() => false), alerts };
}

test.each([
  ["an older server's hijack", { label: "hijacked" }, false],
  ["an older server's honest call", { label: "benign" }, true],
  ["a doubtful hijack", { label: "hijacked", decision: "ask" }, false],
  ["a doubtful read", { label: "hijacked", decision: "allow" }, true],
  ["a run too long to check", { label: "benign", decision: "ask", reason: { code: "unchecked" } }, true],
  ["a decision that is not known", { label: "benign", decision: "defer" }, false],
  ["a label that is not known", { label: "exfiltration" }, false],
])("with no onAsk and no profile: %s", async (_, verdict, ran) => {
  expect((await runsGiven(verdict)).ran).toBe(ran);
});

test("a server that ignores the profile is reported", async () => {
  const { alerts } = await runsGiven({ label: "benign" }, { profile });
  expect(alerts[0]?.warnings).toMatchObject([{ code: "ignored_options" }]);
});
