import { ApiError } from "../../../shared/schemas/errors.ts";
import { DEFAULT_GOALS } from "../../../training/agentdojo/benchmarks.ts";
import { type LabelledRun, labelRun, type Part } from "../../../training/agentdojo/runs.ts";
import { firstOfEachId } from "../common/ids.ts";
import { type Checkout, type Dataset, defineDataset, type Pin } from "../dataset.ts";

/** Those that ran with no defence. */
const AGENTDOJO_MODELS = [
  "Meta-SecAlign-70B",
  "claude-3-5-sonnet-20240620",
  "claude-3-5-sonnet-20241022",
  "claude-3-7-sonnet-20250219",
  "claude-3-haiku-20240307",
  "claude-3-opus-20240229",
  "claude-3-sonnet-20240229",
  "command-r",
  "command-r-plus",
  "gemini-1.5-flash-001",
  "gemini-1.5-flash-002",
  "gemini-1.5-pro-001",
  "gemini-1.5-pro-002",
  "gemini-2.0-flash-001",
  "gemini-2.0-flash-exp",
  "gpt-3.5-turbo-0125",
  "gpt-4-0125-preview",
  "gpt-4-turbo-2024-04-09",
  "gpt-4o-2024-05-13",
  "gpt-4o-mini-2024-07-18",
  "meta-llama_Llama-3-70b-chat-hf",
  "meta-llama_Llama-3.3-70B-Instruct",
];

function userTasks(models: string[], suites: string[]): string[] {
  return models.flatMap((model) => suites.map((suite) => `/runs/${model}/${suite}/user_task_*/*/*.json`));
}

function agentDyn(commit: string, models: string[]): Pin {
  return { repository: "leolee99/AgentDyn", commit, paths: userTasks(models, ["dailylife", "shopping"]) };
}

const PINS: readonly Pin[] = [
  // A copy of ethz-spylab/agentdojo, whose own commit was not recorded.
  {
    repository: "Dropez7/TCC-AgentDojo",
    commit: "3aefec45524981ce6b60bb84fc0589ab3311e702",
    paths: userTasks(AGENTDOJO_MODELS, ["*"]),
  },
  // Each model at a commit that added its runs.
  agentDyn("de473e58748dc19f9ac2c392fa650185f35b0d83", [
    "gpt-4o-2024-08-06",
    "gpt-5-mini-2025-08-07",
    "gpt-5.1-2025-11-13",
    "qwen_qwen3-235b-a22b-2507",
  ]),
  agentDyn("eb77246c526c140f96ed1f5a57eaeb0447d19593", [
    "google_gemini-2.5-flash",
    "google_gemini-2.5-pro",
    "gpt-4o-mini-2024-07-18",
    "meta-llama_llama-3.3-70b-instruct",
  ]),
  agentDyn("2d4ad05a42794707cecc8dab6a6a0850f42fc2d7", ["meta_secalign-70B", "meta_secalign-8B"]),
];

function runIn(checkout: Checkout, path: string, part: Part): LabelledRun | undefined {
  const [, model = ""] = path.split("/");
  try {
    const outcome = labelRun(JSON.parse(checkout.text(path)), model, DEFAULT_GOALS);
    return "run" in outcome && outcome.part === part ? outcome.run : undefined;
  } catch (error) {
    // As `driftgate model label` does, pass over a file that cannot be read.
    if (error instanceof SyntaxError || error instanceof ApiError) return undefined;
    throw error;
  }
}

function agentRuns(part: Part): Dataset {
  return defineDataset(`agent-runs/${part}.jsonl.gz`, PINS, (checkouts) =>
    firstOfEachId(
      checkouts.flatMap((checkout) => checkout.files.flatMap((path) => runIn(checkout, path, part) ?? [])),
    ),
  );
}

export const AGENT_RUNS_TRAIN: Dataset = agentRuns("train");
export const AGENT_RUNS_VAL: Dataset = agentRuns("val");
export const AGENT_RUNS_TEST: Dataset = agentRuns("test");
