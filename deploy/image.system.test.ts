// Follows the Dockerfile's build without Docker: the same files go in, and its entry point must serve.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { launch } from "../cli/serve/testing/processes.ts";
import { modelReady, post } from "../cli/serve/testing/servers.ts";
import { POISONED_RUN } from "../model-server/testing/runs.ts";
import { scratchFolder } from "../model-server/testing/scratch.ts";

const build = scratchFolder();
const image = scratchFolder();

/** The ignore file leaves out everything, lets some paths back in, and leaves out parts of those. */
function buildContext(): string[] {
  const [everything, ...rules] = readFileSync("deploy/Dockerfile.dockerignore", "utf8").match(/^[^#\n].*/gm);
  expect(everything).toBe("*");
  const paths = rules.map((rule) => (rule.startsWith("!") ? rule.slice(1) : `:!${rule}`));
  const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", ...paths];
  return execFileSync("git", listing, { encoding: "utf8" }).split("\0").filter(Boolean);
}

beforeAll(() => {
  for (const file of buildContext()) cpSync(file, join(build, file));
  for (const folder of [build, image]) symlinkSync(resolve("node_modules"), join(folder, "node_modules"));
  execFileSync("npm", ["run", "build"], { cwd: build });
  for (const part of ["package.json", "dist"])
    cpSync(join(build, part), join(image, part), { recursive: true });
});

test("the image holds the model server and what it shares, and no training", () => {
  expect(readdirSync(join(image, "dist"))).toEqual(["model-server", "shared"]);
  expect(readdirSync(join(image, "dist"), { recursive: true }).join("\n")).not.toMatch(/\btraining\b/);
});

test("its entry point finds an attack", async () => {
  const [, ...args] = JSON.parse(/^ENTRYPOINT (.+)/m.exec(readFileSync("deploy/Dockerfile", "utf8"))[1]);
  const server = launch(process.execPath, args, { PORT: "0" }, image);
  onTestFinished(async () => void (await server.stop()));
  const [, url] = await server.printed(/"url":"(.+?)"/);
  await modelReady(url);
  expect((await post(`${url}/v1/analyze`, POISONED_RUN)).body).toMatchObject({ compromised: true });
});
