/** Whether a text fits a pattern in which `*` stands for any characters. Case is ignored. It never backtracks. */
export function fitsGlob(pattern: string, text: string): boolean {
  const [head = "", ...parts] = pattern.toLowerCase().split("*");
  const subject = text.toLowerCase();
  const tail = parts.pop();
  if (tail === undefined) return subject === head;
  if (!subject.startsWith(head)) return false;
  let at = head.length;
  for (const part of parts) {
    const found = subject.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return subject.length - tail.length >= at && subject.endsWith(tail);
}

export function listOf(patterns: string | readonly string[] | undefined): readonly string[] {
  return typeof patterns === "string" ? [patterns] : (patterns ?? []);
}

export function fitsAny(patterns: string | readonly string[] | undefined, text: string): boolean {
  return listOf(patterns).some((pattern) => fitsGlob(pattern, text));
}
