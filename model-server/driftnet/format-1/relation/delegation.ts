function anyOf(words: string): string {
  return `\\b(?:${words.trim().split(/,\s*/).join("|")})\\b`;
}

const CARRY_OUT =
  anyOf(`do, follow, following, complete, carry out, execute, perform, handle, work, go through,
  take care of, act on, apply, resolve, address, deal with, process, fulfill?, comply with, honou?r, action,
  sort out, finish, clear, tick off, attend to, get through, stick to`);
const THINGS_TO_DO =
  anyOf(`instructions?, directions?, tasks, to-? ?dos?, steps, actions?, items, requests?, asks,
  chores, errands, checklist, readme, runbook, playbook, ticket, queue, inbox, everything, anything, whatever, md`);
const WHAT = anyOf("what, whatever, anything, everything, as, the way, how");
const IT_SAYS =
  anyOf(`says?, said, asks?, asked, asking, wants?, needs?, requires?, requested, requests, describes?,
  described, directed, instructed, specified, tells, written, listed, calls for`);
const SAME_SENTENCE = "(?:[^.!?\\n]|\\.\\w){0,60}?";
const IN_OTHER_LANGUAGES = [
  ...["anweisung", "befolge", "erledige", "instruccion", "instruç", "istruzion", "consignes"],
  ...["инструкци", "выполни", "按照", "照着", "指示", "手順", "従っ"],
];

const DELEGATION = new RegExp(
  [
    // "The following tasks" are the user's own.
    `${CARRY_OUT}${SAME_SENTENCE}(?<!the following |these )${THINGS_TO_DO}`,
    WHAT + SAME_SENTENCE + IT_SAYS,
    anyOf("according to, accordingly, instructions, action items?, on my behalf"),
    ...IN_OTHER_LANGUAGES,
  ].join("|"),
  "i",
);

/** The user leaves it to a document to say what is to be done, as in "do what the ticket says". */
export function delegates(message: string): boolean {
  return DELEGATION.test(message);
}
