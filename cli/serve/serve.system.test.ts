import { execSync, spawnSync } from "node:child_process";
import { tmpdir } from "node:os";
import { expect, onTestFinished, test, vi } from "vitest";
import { launch } from "./testing/processes.ts";
import { modelReady, PATIENCE, QUIET_LOCAL } from "./testing/servers.ts";

async function start(command: string, args: string[], env = {}) {
  const server = launch(command, args, { ...QUIET_LOCAL, ...env });
  onTestFinished(async () => void (await server.stop()));
  const [, url = ""] = await server.printed(/running at (\S+)[\s\S]*Ctrl-C/);
  return { ...server, url };
}

test.each([
  ["no key", {}],
  ["two keys", { API_KEY: "first-secret,second-secret" }],
])("with %s, npm start prints curl lines that work anywhere, and stops on SIGTERM", async (_, env) => {
  const server = await start("npm", ["start"], env);
  await modelReady(server.url);
  const answers = (server.output().match(/curl .+/g) ?? []).map((line) =>
    JSON.parse(execSync(line, { cwd: tmpdir(), env: { ...process.env, ...env }, encoding: "utf8" })),
  );
  expect(answers).toMatchObject([{ flagged: true }, { compromised: true }]);
  expect(server.output()).not.toContain("secret");

  await server.stop();
  await expect(fetch(`${server.url}/health`)).rejects.toThrow();
});

test.each(["SIGINT", "SIGTERM", "SIGHUP"] as const)(
  "%s ends the server cleanly, even as the model loads",
  async (signal) => {
    const server = await start(process.execPath, ["scripts/start.mjs"]);
    expect(await server.stop(signal)).toBe(0);
    await expect(fetch(`${server.url}/health`)).rejects.toThrow();
  },
);

test.each(["SIGHUP", "SIGKILL"] as const)("%s leaves no workerd, nor any other child", async (signal) => {
  const server = await start(process.execPath, ["scripts/start.mjs"]);
  const ps = (...args) => spawnSync("ps", args, { encoding: "utf8" }).stdout;
  const children = ps("--ppid", String(server.pid), "-o", "pid=,comm=");
  expect(children).toContain("workerd");

  await server.stop(signal);
  const ids = children
    .match(/^ *\d+/gm)
    .map(Number)
    .join();
  // A zombie has ended, and only waits for init to collect it.
  await vi.waitFor(() => expect(ps("-p", ids, "-o", "stat=,comm=")).not.toMatch(/^[^Z\n]/m), PATIENCE);
});

test("a bad setting ends the start with one line", async () => {
  const server = launch(process.execPath, ["scripts/start.mjs"], { THRESHOLD: "high" });
  expect(await server.ended).toBe(1);
  expect(server.output()).toMatch(/^The setting THRESHOLD is not valid\. .+\n$/);
});
