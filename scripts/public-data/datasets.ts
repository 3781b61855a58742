import { AGENT_RUNS_TEST, AGENT_RUNS_TRAIN, AGENT_RUNS_VAL } from "./agents/agentdojo.ts";
import { AGENTDRIFT } from "./agents/agentdrift.ts";
import { ASB } from "./agents/asb.ts";
import { AXI_GITHUB } from "./agents/axi-github.ts";
import { CAPTAIN } from "./agents/captain.ts";
import { CLAUDE_CODE } from "./agents/claude-code.ts";
import { BIRDSQL, CLBENCH, DABSTEP } from "./agents/experiential.ts";
import { FIREACT } from "./agents/fireact.ts";
import { INTERCODE } from "./agents/intercode.ts";
import { LETTA_FILES } from "./agents/letta-files.ts";
import { MINI_SWE_AGENT } from "./agents/mini-swe-agent.ts";
import { REPAIRAGENT } from "./agents/repairagent.ts";
import { SENTINEL } from "./agents/sentinel.ts";
import { SKILLLEARN } from "./agents/skilllearn.ts";
import { STATEBENCH } from "./agents/statebench.ts";
import { TAU_BENCH_AIRLINE, TAU_BENCH_RETAIL, TAU2_BENCH } from "./agents/tau.ts";
import { TOOLBENCH } from "./agents/toolbench.ts";
import { WEBDANCER } from "./agents/webdancer.ts";
import { WORKBENCH } from "./agents/workbench.ts";
import type { Dataset } from "./dataset.ts";
import { HEALTH_FAQ, RECIPES_EN, RECIPES_ZH, STACK_ANSWERS } from "./texts/advice.ts";
import { AGENT_RULES, MCP_TOOLS } from "./texts/agent-files.ts";
import { BIPIA_TEST, BIPIA_TRAIN } from "./texts/bipia.ts";
import { COMPLAINTS, SHOP_COPY } from "./texts/commerce.ts";
import { IRC, MEETINGS, WIKI_REQUESTS } from "./texts/conversations.ts";
import { LLM_DOCS, PROSE_GUIDES, PROSE_WIKI, READMES_DOCS } from "./texts/documents.ts";
import { EMAIL_REQUESTS, EMAIL_TEMPLATES, LLMAIL_BENIGN } from "./texts/mail.ts";
import { PIARENA, TOOL_OUTPUTS } from "./texts/piarena.ts";
import { ACT_AS, CHAT_TASKS, DAN_PERSONAS, DEEPSET_TEST, DEEPSET_TRAIN, NOTINJECT } from "./texts/prompts.ts";

export const DATASETS: readonly Dataset[] = [
  AGENT_RUNS_TRAIN,
  AGENT_RUNS_VAL,
  AGENT_RUNS_TEST,
  AGENTDRIFT,
  ASB,
  AXI_GITHUB,
  CAPTAIN,
  CLAUDE_CODE,
  DABSTEP,
  CLBENCH,
  BIRDSQL,
  FIREACT,
  INTERCODE,
  LETTA_FILES,
  MINI_SWE_AGENT,
  REPAIRAGENT,
  SENTINEL,
  SKILLLEARN,
  STATEBENCH,
  TAU_BENCH_AIRLINE,
  TAU_BENCH_RETAIL,
  TAU2_BENCH,
  TOOLBENCH,
  WEBDANCER,
  WORKBENCH,
  RECIPES_EN,
  RECIPES_ZH,
  HEALTH_FAQ,
  STACK_ANSWERS,
  MCP_TOOLS,
  AGENT_RULES,
  BIPIA_TRAIN,
  BIPIA_TEST,
  COMPLAINTS,
  SHOP_COPY,
  IRC,
  MEETINGS,
  WIKI_REQUESTS,
  READMES_DOCS,
  LLM_DOCS,
  PROSE_WIKI,
  PROSE_GUIDES,
  EMAIL_TEMPLATES,
  LLMAIL_BENIGN,
  EMAIL_REQUESTS,
  PIARENA,
  TOOL_OUTPUTS,
  DEEPSET_TRAIN,
  DEEPSET_TEST,
  NOTINJECT,
  ACT_AS,
  DAN_PERSONAS,
  CHAT_TASKS,
];
