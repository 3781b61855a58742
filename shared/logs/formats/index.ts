import type { Reader } from "../types.ts";
import { agentDojo } from "./agentdojo.ts";
import { anthropic } from "./anthropic.ts";
import { bedrock } from "./bedrock.ts";
import { claudeCode } from "./claude-code.ts";
import { codex } from "./codex.ts";
import { gemini } from "./gemini.ts";
import { geminiCli } from "./gemini-cli.ts";
import { langChain } from "./langchain.ts";
import { mcp } from "./mcp.ts";
import { openAiChat } from "./openai-chat.ts";
import { openAiResponses } from "./openai-responses.ts";
import { otel } from "./otel.ts";
import { vercelAi } from "./vercel-ai.ts";

/** The first reader to claim an entry reads it, so a format comes before those that it wraps or resembles. */
export const READERS: readonly Reader[] = [
  claudeCode,
  codex,
  geminiCli,
  mcp,
  agentDojo,
  langChain,
  vercelAi,
  openAiChat,
  anthropic,
  openAiResponses,
  gemini,
  bedrock,
  otel,
];
