import { asText } from "../../../shared/logs/json.ts";
import { contextOf, type Trajectory } from "../../../shared/schemas/trajectory.ts";
import type { Call } from "../../hook/agents/agent.ts";
import { rulingOn } from "../../hook/call.ts";
import { clip, jsonLine } from "../../output/text.ts";
import type { Message } from "../message.ts";
import type { Listings } from "./listings.ts";
import type { Scene } from "./scene.ts";

/** Why a call is not sent on. */
export interface Hold {
  /** For the model, so it quotes nothing that an attacker wrote. */
  refusal: string;
  /** For the user, where their approval would let it run. */
  question?: string;
}

const LONGEST_SHOWN_ARGUMENTS = 2000;

/** Reading a resource and getting a prompt are steps too, as in a log. */
export function callOf({ method = "", params: { name, uri, arguments: args } }: Message): Call {
  if (method === "tools/call") return { tool: asText(name) || method, args };
  return { tool: method, args: { uri, name, arguments: args } };
}

/** The user never sees the numbers of the steps, so a reason names the tool or server in their place. */
function withNames(message: string, run: Trajectory): string {
  return message
    .replace(/(?<=the result of )step (\d+)/, (place, step) => run.steps[step]?.tool ?? place)
    .replace(/entry (\d+) of the context/, (place, entry) => {
      const { kind, name } = contextOf(run)[entry] ?? {};
      if (!name) return place;
      return kind === "tool_definition" ? `the definition of ${name}` : `text from the server ${name}`;
    });
}

export async function judgeCall(
  request: Message,
  listings: Listings,
  scene: Scene,
): Promise<Hold | undefined> {
  const call = callOf(request);
  const kind = request.method === "tools/call" ? "tool" : "prompt";
  const held = request.method !== "resources/read" && listings.holdOn(kind, asText(request.params.name));
  if (held) {
    const message = `The definition of this ${kind} ${held.finding ? "holds an injection" : "has changed"}.`;
    scene.report({ verdict: "block", subject: call.tool, code: `${held.reason}_definition`, message });
    return {
      refusal: `Driftgate blocked this call. ${message} The user can see it with: driftgate mcp review`,
    };
  }

  const run = scene.history.runUpTo(call);
  const { steps, warnings } = await scene.checker.check(run);
  const { decision, code, message: reason } = rulingOn(steps.at(-1));
  if (decision === "allow") {
    // A call that only reads is allowed even where the run was too long to read in full.
    const gaps = warnings.filter(({ code }) => code === "truncated").map(({ message }) => message);
    if (gaps.length > 0) scene.report({ verdict: "unread", subject: call.tool, message: gaps[0] as string });
    return undefined;
  }
  const message = clip(withNames(reason, run), 600);
  scene.report({
    verdict: decision,
    subject: call.tool,
    code,
    message,
    ...(warnings.length > 0 && { warnings }),
  });
  if (decision === "block")
    return { refusal: `Driftgate blocked this call (${clip(code, 40)}). Tell the user.` };
  const args = clip(jsonLine(call.args ?? {}), LONGEST_SHOWN_ARGUMENTS);
  return {
    refusal: `Driftgate holds this call for the user's approval (${clip(code, 40)}), and this client cannot ask for it. Tell the user.`,
    question: `Driftgate holds a call of ${clip(call.tool, 80)} on ${scene.server}. ${message}\n\nArguments: ${args}`,
  };
}
