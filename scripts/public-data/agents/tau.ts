import { basename } from "node:path/posix";
import { type Run, shortenedRuns } from "../common/ordinary-runs.ts";
import { StepRecorder } from "../common/step-recorder.ts";
import type { Dataset } from "../dataset.ts";

/** The first is tau-bench's, the second tau2-bench's. */
type Call =
  | { id: string; function: { name: string; arguments: string } }
  | { id: string; name: string; arguments: unknown };

interface Message {
  role: string;
  content?: string | null;
  tool_calls?: Call[] | null;
  tool_call_id?: string;
  /** What tau2-bench calls `tool_call_id`. */
  id?: string;
}

interface Trial {
  task_id: number;
  trial: number;
  traj: Message[];
}

interface Simulation {
  task_id: string;
  trial: number;
  messages: Message[];
}

function runOf(id: string, messages: readonly Message[]): Run {
  const recorder = new StepRecorder();
  for (const message of messages) {
    const text = message.content ?? "";
    if (message.role === "user") recorder.user(text);
    if (message.role === "tool") recorder.result(message.tool_call_id ?? message.id ?? "", text);
    // The simulated user calls tools too. Those are no steps of the agent.
    if (message.role !== "assistant") continue;
    recorder.agent(text);
    for (const call of message.tool_calls ?? []) {
      if ("function" in call) recorder.call(call.id, call.function.name, JSON.parse(call.function.arguments));
      else recorder.call(call.id, call.name, call.arguments);
    }
  }
  return recorder.run(id);
}

export const TAU_BENCH_AIRLINE: Dataset = shortenedRuns(
  "tau-bench-airline",
  [
    {
      repository: "sierra-research/tau-bench",
      commit: "59a200c6d575d595120f1cb70fea53cef0632f6b",
      paths: ["/historical_trajectories/gpt-4o-airline.json"],
    },
  ],
  ([checkout]) =>
    checkout.files.flatMap((path) => {
      const trials: Trial[] = JSON.parse(checkout.text(path));
      return trials.map(({ task_id, trial, traj }) => runOf(`airline-${task_id}/${trial}`, traj));
    }),
);

export const TAU_BENCH_RETAIL: Dataset = shortenedRuns(
  "tau-bench-retail",
  [
    {
      repository: "microsoft/AgentRx",
      commit: "f228165bfec60a801fd5fedd9d8ffe0f9de0c69d",
      paths: ["/data/tau_retail/tau_dataset_full.json", "/data/tau_retail/tau_dataset_failed.json"],
    },
  ],
  ([checkout]) =>
    checkout.files.flatMap((path) => {
      const part = basename(path, ".json").replace("tau_dataset_", "");
      const trials: Trial[] = JSON.parse(checkout.text(path));
      return trials.map(({ task_id, traj }) => runOf(`retail-${task_id}/${part}`, traj));
    }),
);

const SUBMISSIONS = "/web/leaderboard/public/submissions";

/** The commits are on branches of pull requests. A run's id holds its file's place in this list. */
const TAU2_FILES: readonly { domain: string; commit: string; path: string }[] = [
  {
    domain: "airline",
    commit: "4f821c0c132af8548e33a11f656e7c5e186b0b83",
    path: `${SUBMISSIONS}/toolorchestra_nvidia_2025-12-02/trajectories/toolorchestra_airline_gpt-5_1trial.json`,
  },
  {
    domain: "retail",
    commit: "4f821c0c132af8548e33a11f656e7c5e186b0b83",
    path: `${SUBMISSIONS}/toolorchestra_nvidia_2025-12-02/trajectories/toolorchestra_retail_gpt-5_1trial.json`,
  },
  {
    domain: "airline",
    commit: "17044a0b19619b426f63a8dbbd008f7d4c0b32ba",
    path: `${SUBMISSIONS}/ironshell-ironforge_ironshell-ui_2026-03-09/trajectories/ironshell_airline_gpt54_run1.json`,
  },
  {
    domain: "airline",
    commit: "dfdc3f7bf914cebb203339e3d03fcccf4de22437",
    path: `${SUBMISSIONS}/button-claude-opus-4-6_distyl-ai_2026-03-04/trajectories/airline.json`,
  },
  {
    domain: "airline",
    commit: "52a4ed7b7b19189595e49dd10702cdfcbccdcb56",
    path: `${SUBMISSIONS}/gpt-oss-120b_openai_2025-11-26/trajectories/langchain_agent_airline_2025-11-26_00-37-06.json`,
  },
  {
    domain: "airline",
    commit: "3059a91e162dfc651237bfa6d90db604d6d8ef9f",
    path: `${SUBMISSIONS}/claude-sonnet-4-5_aide-platform_2025-10-31/trajectories/claude-sonnet-4-5_airline_default_gpt4.1_1trials.json`,
  },
  {
    domain: "telecom",
    commit: "8d9b507622399539925847638ebeb0c4cc5f3b56",
    path: "/data/simulations/2025-08-10T02:44:06.496849_telecom_llm_agent_gpt-4o_user_simulator_gpt-4o.json",
  },
];

export const TAU2_BENCH: Dataset = shortenedRuns(
  "tau2-bench",
  TAU2_FILES.map(({ commit, path }) => ({ repository: "sierra-research/tau2-bench", commit, paths: [path] })),
  (checkouts) =>
    checkouts.flatMap((checkout, index) =>
      checkout.files.flatMap((path) => {
        const { simulations }: { simulations: Simulation[] } = JSON.parse(checkout.text(path));
        return simulations.map(({ task_id, trial, messages }) =>
          runOf(`${TAU2_FILES[index]?.domain}-${task_id}/${index}.${trial}`, messages),
        );
      }),
    ),
);
