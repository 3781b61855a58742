import { z } from "zod";
import { parseOrUndefined } from "../../shared/json/parse.ts";
import { failures, type Reply } from "./failures.ts";

const choiceSchema = z.object({
  message: z.object({ content: z.unknown().optional() }),
  finish_reason: z.unknown().optional(),
});
const completionSchema = z.object({ choices: z.tuple([choiceSchema], z.unknown()) });
const textPartsSchema = z.array(z.object({ text: z.string().optional() }));
const rulingSchema = z.object({ probability: z.number().min(0).max(1), reason: z.string() });

const THINKING = /^\s*<think>.*?<\/think>/s;
const CODE_FENCE = /^```(?:json)?(.*)```$/is;

/** JSON is never picked out of prose, where it may be the attacker's, quoted. */
function valueIn(content: unknown): unknown {
  const parts = textPartsSchema.safeParse(content).data;
  const text = parts ? parts.map((part) => part.text ?? "").join("") : content;
  if (typeof text !== "string") return text;
  return parseOrUndefined(text.replace(THINKING, "").trim().replace(CODE_FENCE, "$1").trim());
}

/** Reads the body of a chat completion. The reason is there to make the judge think, and goes no further. */
export function replyIn(body: string): Reply {
  const choice = completionSchema.safeParse(parseOrUndefined(body)).data?.choices[0];
  const ruling = rulingSchema.safeParse(valueIn(choice?.message.content)).data;
  return ruling?.probability ?? (choice?.finish_reason === "length" ? failures.rambled : failures.nonsense);
}
