import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { cloudflareTest } from "@cloudflare/vitest-pool-workers";
import { configDefaults, defineConfig, type Plugin } from "vitest/config";
import { TEXT_MODULE_PATH } from "./cli/serve/text-modules.ts";
import { QUIET_TOOLS } from "./scripts/quiet-tools.mjs";

Object.assign(process.env, QUIET_TOOLS);

const MINUTE = 60_000;
const WORKERD_TESTS = "**/*.workerd.test.ts";
const SYSTEM_TESTS = "**/*.system.test.ts";
// Vitest sets MODE=test, which a server started with the test's environment would refuse.
const env = { MODE: "" };
const NOT_SOURCE = [...configDefaults.exclude, "dist/**", ".venv/**", ".cache/**"];

/** Loads the page's files as text. The virtual id keeps Vite's own CSS and HTML handling away. */
function pageFilesAsText(): Plugin {
  const prefix = "\0page-text:";
  const suffix = ".text";
  return {
    name: "page-files-as-text",
    enforce: "pre",
    async resolveId(source, importer) {
      if (!/\.(?:html|css|browser\.js)$/.test(source) || importer?.endsWith(".test.ts")) return null;
      const resolved = await this.resolve(source, importer, { skipSelf: true });
      return resolved && TEXT_MODULE_PATH.test(resolved.id) ? `${prefix}${resolved.id}${suffix}` : null;
    },
    async load(id) {
      if (!id.startsWith(prefix)) return null;
      return `export default ${JSON.stringify(await readFile(id.slice(prefix.length, -suffix.length), "utf8"))};`;
    },
  };
}

/**
 * The quick tests share their modules, since loading them for each file took longer than the tests.
 * Helpers register hooks and keep notes as they load, so each test file still gets its own copy of those.
 */
function helpersForEachFile(): Plugin {
  return {
    name: "helpers-for-each-file",
    enforce: "pre",
    async resolveId(source, importer = "") {
      const copy = importer.endsWith(".test.ts")
        ? `?for=${createHash("sha256").update(importer).digest("hex").slice(0, 12)}`
        : /\?for=\w+$/.exec(importer)?.[0];
      if (!copy || !source.startsWith(".")) return null;
      const resolved = await this.resolve(source, importer, { skipSelf: true });
      return resolved && /\/testing\/[^/]+\.ts$/.test(resolved.id) ? resolved.id + copy : resolved;
    },
  };
}

const sharingModules = { isolate: false, setupFiles: ["scripts/testing/leave-no-trace.ts"] };

export default defineConfig({
  test: {
    projects: [
      {
        plugins: [pageFilesAsText(), helpersForEachFile()],
        test: {
          name: "node",
          ...sharingModules,
          // Vitest would leave one core free, which is half of a small machine.
          maxWorkers: Math.min(availableParallelism(), 8),
          env,
          include: ["**/*.test.ts"],
          exclude: [...NOT_SOURCE, WORKERD_TESTS, SYSTEM_TESTS],
          testTimeout: 3 * MINUTE,
          hookTimeout: 5 * MINUTE,
        },
      },
      {
        plugins: [
          helpersForEachFile(),
          cloudflareTest({
            wrangler: { configPath: "./wrangler.toml" },
            miniflare: { d1Databases: ["TEST_DB"] },
            remoteBindings: false,
          }),
        ],
        test: {
          name: "workerd",
          ...sharingModules,
          maxWorkers: 1,
          sequence: { groupOrder: 1 },
          include: [WORKERD_TESTS],
          exclude: NOT_SOURCE,
          testTimeout: 3 * MINUTE,
          hookTimeout: 3 * MINUTE,
        },
      },
      {
        plugins: [pageFilesAsText()],
        test: {
          name: "system",
          sequence: { groupOrder: 2 },
          env,
          include: [SYSTEM_TESTS],
          exclude: NOT_SOURCE,
          testTimeout: 10 * MINUTE,
          hookTimeout: 10 * MINUTE,
          fileParallelism: false,
        },
      },
    ],
  },
});
