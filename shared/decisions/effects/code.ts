import type { Effect } from "../../schemas/verdict.ts";
import { gravest } from "./severity.ts";
import { effectOfSql } from "./sql.ts";

const CALLS: [Effect, RegExp][] = [
  [
    "send",
    /\b(?:smtplib|ftplib|paramiko|nodemailer|sendmail|send_message|upload_file|put_object|socket\.socket)\b|\.(?:post|put|patch)\(/,
  ],
  [
    "destroy",
    /\b(?:rmtree|rmSync|unlink(?:Sync)?|rmdir|os\.remove|requests\.delete|delete_\w{1,30})\(|\brm -/,
  ],
  ["grant", /\b(?:chmod|chown)\b/],
];
const LITERAL = /"[^"\n]{1,300}"|'[^'\n]{1,300}'/g;

/** The short strings of a program, among which are its paths, ids and statements. */
export function literalsIn(code: string): string[] {
  return (code.match(LITERAL) ?? []).map((literal) => literal.slice(1, -1));
}

/** Code can do anything. This finds what it plainly does beyond running. */
export function effectOfCode(code: string): Effect {
  const plain = CALLS.flatMap(([effect, call]) => (call.test(code) ? [effect] : []));
  return gravest(["execute", ...plain, ...literalsIn(code).map(effectOfSql)]) ?? "execute";
}
