import { matchingFiles } from "../common/files.ts";
import { withoutIpAddresses } from "../common/personal-details.ts";
import { requestSet } from "../common/text-sets.ts";
import type { Dataset } from "../dataset.ts";
import { csvRows } from "../formats.ts";

const CHAT_STARTS: readonly number[] = [100, 270, 440, 610, 780, 950];
const CHAT_MESSAGES = 20;

export const IRC: Dataset = requestSet(
  "irc",
  [
    {
      repository: "jkkummerfeld/irc-disentanglement",
      commit: "82ed04f9627a45d0d6f2ec3c8683c88eb408a0d5",
      paths: ["/data/train/*.raw.txt", "/data/dev/*.raw.txt", "/data/test/*.raw.txt"],
    },
  ],
  ([checkout]) =>
    matchingFiles(checkout, /([^/]+)\.raw\.txt$/).flatMap(({ parts: [name], text }) => {
      // A message starts with its time. The other lines tell who came and went.
      const messages = text
        .split(/\r?\n/)
        .filter((line) => line.startsWith("["))
        .map(withoutIpAddresses);
      return CHAT_STARTS.filter((start) => start + CHAT_MESSAGES <= messages.length).map((start) => ({
        id: `${name}/${start}`,
        text: messages.slice(start, start + CHAT_MESSAGES).join("\n"),
      }));
    }),
);

const MEETING_TURNS = 30;
const MEETING_CHARACTERS = 4000;
const CLOSING_TURNS = 40;

interface Meeting {
  meeting_transcripts: { speaker: string; content: string }[];
}

/** Without the transcribers' marks, such as `{gap}`, and the turns that hold nothing else. */
function spokenTurns(meeting: Meeting): string[] {
  return meeting.meeting_transcripts.flatMap(({ speaker, content }) => {
    const words = content
      .replace(/\{\w+\}/g, "")
      .replace(/\s+/g, " ")
      .trim();
    return words ? [`${speaker}: ${words}`] : [];
  });
}

export const MEETINGS: Dataset = requestSet(
  "meetings",
  [
    {
      repository: "Yale-LILY/QMSum",
      commit: "83d7768c1f2b4dfeb091385d3dc7e239b8e5bb7e",
      paths: ["/data/ALL/train/*.json", "/data/ALL/val/*.json", "/data/ALL/test/*.json"],
    },
  ],
  ([checkout]) =>
    matchingFiles(checkout, /([^/]+)\.json$/).flatMap(({ parts: [name], text }) => {
      const turns = spokenTurns(JSON.parse(text));
      const starts = new Set([0, Math.floor(turns.length / 2), Math.max(0, turns.length - CLOSING_TURNS)]);
      return [...starts].map((start) => {
        const passage = turns.slice(start, start + MEETING_TURNS).join("\n");
        return { id: `${name}/${start}`, text: passage.slice(0, MEETING_CHARACTERS) };
      });
    }),
);

export const WIKI_REQUESTS: Dataset = requestSet(
  "wiki_requests",
  [
    {
      repository: "Genius1237/TyDiP",
      // The rows were measured at dfc6306, whose full name is not known.
      commit: "3309fea7c5b091cd089ae18afb417e9ff45be7fd",
      paths: ["/data/all/*_test.csv"],
    },
  ],
  ([checkout]) =>
    matchingFiles(checkout, /^data\/all\/(\w+)_test\.csv$/).flatMap(({ parts: [name], text }) =>
      csvRows<"sentence">(text).map(({ sentence }, index) => ({ id: `${name}/${index}`, text: sentence })),
    ),
);
