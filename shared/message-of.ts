/** An error's message. One that is not a whole sentence, such as "fetch failed", gets its cause too. */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.cause === undefined || error.message.endsWith(".")) return error.message;
  return `${error.message}: ${messageOf(error.cause)}`;
}
