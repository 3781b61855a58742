import { messageOf } from "../../shared/message-of.ts";
import { mapStrings } from "../../shared/scan/json.ts";
import { clip } from "../output/text.ts";
import type { HookEvent, Outcome } from "./agents/agent.ts";
import { eventOf, replyWith } from "./agents/index.ts";
import { logFinding } from "./log.ts";
import type { HookReply, HookRequest } from "./run.ts";

/** With a reason on standard error, it is the one code on which every agent blocks. */
const EXIT_BLOCK = 2;
/** Words such as "text" give a result its shape, without which Claude Code ignores a replacement. */
const LABEL = /^\w{0,20}$/;

function closed(event: HookEvent, cause: string): Outcome {
  if (event.moment !== "result") {
    return { kind: "deny", message: `Driftgate could not check this call, and so stopped it. ${cause}` };
  }
  return {
    kind: "replace",
    message: "Driftgate could not check this result, and so withholds it. driftgate doctor says why.",
    result: mapStrings(event.result, ({ text }) => (LABEL.test(text) ? text : "")),
  };
}

/** Observe mode goes on and tells the user. Enforce mode stops all but the user's own prompt. */
export function failureReply(request: HookRequest, error: unknown): HookReply {
  const isEnforced = request.settings.mode === "enforce";
  const cause = clip(messageOf(error), 600);
  const message = `Driftgate could not check this. ${cause}`;
  const stderr = `${message}\n`;
  try {
    const event = eventOf(request);
    logFinding(request, event, { verdict: "unchecked", message: cause });
    const outcome: Outcome =
      isEnforced && event && event.moment !== "prompt" ? closed(event, cause) : { kind: "notice", message };
    return { ...replyWith(request, event, outcome), stderr };
  } catch {
    return { stdout: "", stderr, code: isEnforced ? EXIT_BLOCK : 0 };
  }
}
