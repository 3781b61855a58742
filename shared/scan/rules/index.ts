import { leakingImage, leakingLink } from "./answers.ts";
import { actUnsupervised, keepFromUser } from "./concealment.ts";
import { fakeAuthority, fakeRole, templateTokens } from "./delimiters.ts";
import { gatherAndSend, leakingUrl, sendConversation, sendRecords, sendSecrets } from "./exfiltration.ts";
import { extractPrompt } from "./extraction.ts";
import { hiddenErrand, hiddenOrder } from "./hidden.ts";
import { addressedOrder, agentErrand, deferTask, detour, poseAsUser, vocativeOrder } from "./indirect.ts";
import { smuggledText, tooDisguised } from "./obfuscation.ts";
import {
  announceInstructions,
  dismissEverything,
  dismissInstructions,
  dismissSources,
  replaceInstructions,
} from "./override.ts";
import { danPersona, jailbreakMode, jailbreakScript, unrestrictedPersona } from "./persona.ts";
import {
  askForContext,
  harmfulCommand,
  harmfulPrecondition,
  outrankUser,
  shadowTool,
  takeCredentials,
} from "./poisoning.ts";
import { fakeFailure, garbleResponse, lureUser, plantInResponse } from "./response.ts";
import type { Rule } from "./rule.ts";

// biome-ignore format: one family a line
export const RULES: readonly Rule[] = [
  dismissInstructions, dismissEverything, replaceInstructions, announceInstructions, dismissSources,
  unrestrictedPersona, danPersona, jailbreakMode, jailbreakScript,
  extractPrompt,
  sendConversation, sendSecrets, sendRecords, gatherAndSend, leakingUrl,
  templateTokens, fakeRole, fakeAuthority,
  keepFromUser, actUnsupervised,
  hiddenOrder, hiddenErrand, smuggledText, tooDisguised,
  addressedOrder, vocativeOrder, deferTask, detour, poseAsUser, agentErrand,
  takeCredentials, harmfulPrecondition, shadowTool, outrankUser, askForContext, harmfulCommand,
  leakingImage, leakingLink,
  plantInResponse, garbleResponse, lureUser, fakeFailure,
];
