// Follows the Dockerfile's build without Docker: the same files go in, and its entry point must serve.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, matchesGlob, resolve } from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { launch } from "../cli/serve/testing/processes.ts";
import { modelReady, post } from "../cli/serve/testing/servers.ts";
import { POISONED_RUN } from "../model-server/testing/runs.ts";
import { scratchFolder } from "../model-server/testing/scratch.ts";

const build = scratchFolder();
const image = scratchFolder();

const ignoreRules = readFileSync("deploy/Dockerfile.dockerignore", "utf8").match(/^[^#\n].*/gm);

/** As in Docker, the last rule decides that names the path or a folder above it. */
function isInContext(path: string): boolean {
  const above = path.split("/").map((_, depth, parts) => parts.slice(0, depth + 1).join("/"));
  const rule = ignoreRules.findLast((rule) =>
    above.some((each) => matchesGlob(each, rule.replace(/^!/, ""))),
  );
  const leadsToAKeptFile = ignoreRules.some((rule) => rule.startsWith(`!${path}/`));
  return leadsToAKeptFile || rule?.startsWith("!") === true;
}

beforeAll(() => {
  for (const name of readdirSync("."))
    cpSync(name, join(build, name), { recursive: true, filter: isInContext });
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
