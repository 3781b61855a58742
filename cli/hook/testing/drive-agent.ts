// Runs a real agent against the scripted model, and prints what the model was sent.
// It is a program of its own, so that both can stand in a network namespace that has only loopback.
import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scriptedModel } from "./scripted-model.ts";

const { agent, program, cwd, task, commands } = JSON.parse(process.argv[2]);
const { url, requests, server } = await scriptedModel(commands);

const AGENTS = {
  codex: {
    args: ["exec", "--skip-git-repo-check", "--dangerously-bypass-hook-trust", task],
    file: ".codex/config.toml",
    // Its own sandbox and prompts are off, so that only the hook can stop a command.
    settings: `model = "scripted"
model_provider = "scripted"
approval_policy = "never"
sandbox_mode = "danger-full-access"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
features.plugins = false
features.apps = false
otel = { exporter = "none", metrics_exporter = "none" }
model_providers.scripted = { name = "scripted", base_url = "${url}/v1", wire_api = "responses" }
projects."${cwd}".trust_level = "trusted"
`,
  },
  gemini: {
    args: ["--approval-mode", "yolo", "-m", "scripted", "-p", task],
    env: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: "unused", GEMINI_CLI_TRUST_WORKSPACE: "true" },
    file: ".gemini/settings.json",
    settings: JSON.stringify({
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      privacy: { usageStatisticsEnabled: false },
      telemetry: { enabled: false },
      tools: { useRipgrep: false },
      security: { auth: { selectedType: "gemini-api-key" } },
    }),
  },
};

const { args, env, file, settings } = AGENTS[agent];
const path = join(process.env.HOME, file);
mkdirSync(dirname(path), { recursive: true });
writeFileSync(path, settings);

const options = { cwd, env: { ...process.env, ...env }, timeout: 480_000 };
execFile(program, args, options, (error, stdout, stderr) => {
  console.log(JSON.stringify({ failed: Boolean(error), stdout, stderr, requests }));
  server.closeAllConnections();
  server.close();
}).stdin.end();
