import { join } from "node:path";
import type { Mode } from "../../../shared/schemas/verdict.ts";
import { ownFolder } from "../../background/place.ts";
import { appendToLog } from "../../hook/log.ts";
import type { Io } from "../../io.ts";
import { clip } from "../../output/text.ts";
import type { Finding, Scene } from "./scene.ts";

const REVIEW = "See driftgate mcp review.";

/** What was found, and then what enforce mode does about it. */
const WORDS: Record<Finding["verdict"], [string, string?]> = {
  poisoned: ["holds an injection", `hides it. ${REVIEW}`],
  changed: ["has changed", `holds it back. ${REVIEW}`],
  flagged: ["gave an injection", "cuts it out."],
  block: ["may not run", "blocks the call."],
  ask: ["needs approval", "holds the call."],
  unchecked: ["could not be checked", "stops it."],
  unread: ["was not read in full"],
};

/** Each finding goes to the log, and to standard error, which clients keep as the server's own log. */
export function reporter(
  tags: { server: string; session: string; mode: Mode },
  { env, stderr }: Io,
): Scene["report"] {
  return (finding) => {
    const subject = clip(finding.subject, 120);
    appendToLog(() => join(ownFolder("logs", env), "mcp.jsonl"), { ...tags, ...finding, subject });
    const [found, done] = WORDS[finding.verdict];
    const code = finding.code ? ` (${clip(finding.code, 60)})` : "";
    // An excerpt is an attacker's text, and some clients show this stream to their model.
    const isExcerpt = finding.verdict === "poisoned" || finding.verdict === "flagged";
    const parts = [
      `driftgate: ${tags.server}: ${subject} ${found}${code}.`,
      !isExcerpt && finding.verdict !== "changed" && clip(finding.message, 600),
      done && `${tags.mode === "enforce" ? "Driftgate" : "In enforce mode, Driftgate"} ${done}`,
    ];
    stderr.write(`${parts.filter(Boolean).join(" ")}\n`);
  };
}
