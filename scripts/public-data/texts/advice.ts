import { decodeHTML } from "entities";
import { matchingFiles, withUnixLineEnds } from "../common/files.ts";
import { requestSet } from "../common/text-sets.ts";
import type { Dataset } from "../dataset.ts";
import { csvRows } from "../formats.ts";

/** Puts the title in the place of the front matter. */
function withHeading(page: string): string {
  return withUnixLineEnds(page).replace(/^\s*---.*?\n---[^\n]*\n/s, (frontMatter) => {
    // Not read as YAML: the measured rows keep the stray quotes that this leaves in two titles.
    const title = /^title: *"?(.*?)"? *$/m.exec(frontMatter)?.[1] ?? "";
    return `# ${title}\n\n`;
  });
}

export const RECIPES_EN: Dataset = requestSet(
  "recipes_en",
  [
    {
      repository: "LukeSmithxyz/based.cooking",
      commit: "2d8642ec41ccc6162ec3123c15024dd3d22cc33b",
      paths: ["/content/*.md"],
    },
  ],
  ([checkout]) =>
    matchingFiles(checkout, /^content\/(?!_index)(.+)\.md$/).map(({ parts: [id = ""], text }) => ({
      id,
      text: withHeading(text),
    })),
);

export const RECIPES_ZH: Dataset = requestSet(
  "recipes_zh",
  [
    {
      repository: "Anduin2017/HowToCook",
      // The rows were measured at cbeb536, whose full name is not known. This commit has as many dishes.
      commit: "0477799945082b72d6ac5c86a9752fddccf086e4",
      paths: ["/dishes/**/*.md", "/tips/**/*.md"],
    },
  ],
  ([checkout]) => matchingFiles(checkout, /^(.+)\.md$/).map(({ parts: [id = ""], text }) => ({ id, text })),
);

const FAQ = "data/faqs/faq_200327.tsv";

export const HEALTH_FAQ: Dataset = requestSet(
  "health_faq",
  [
    {
      repository: "deepset-ai/COVID-QA",
      // The rows were measured at fb2eb5e, whose full name is not known.
      commit: "c375f1397680f50ed0beca64e9b7d95b4886c0a1",
      paths: [`/${FAQ}`],
    },
  ],
  ([checkout]) =>
    csvRows<"question" | "answer" | "lang">(checkout.text(FAQ), "\t").map(
      ({ question, answer, lang }, index) => ({ id: `${lang}/${index}`, text: `${question}\n\n${answer}` }),
    ),
);

interface Question {
  text: string;
  url?: string;
  answer?: { text: string; author: string };
}

export const STACK_ANSWERS: Dataset = requestSet(
  "stack_answers",
  [
    {
      repository: "sebischair/NLU-Evaluation-Corpora",
      commit: "9bac08b980f0f570c4166e2d7243c2971df50d8f",
      paths: ["/AskUbuntuCorpus.json", "/WebApplicationsCorpus.json"],
    },
  ],
  ([checkout]) =>
    matchingFiles(checkout, /^(\w+)Corpus\.json$/).flatMap(({ parts: [site], text }) => {
      const { sentences }: { sentences: Question[] } = JSON.parse(text);
      return sentences.flatMap(({ text: title, url, answer }, index) => {
        if (!answer?.text) return [];
        const body = decodeHTML(answer.text.replace(/<[^>]+>/g, ""));
        // The licence asks for the author and a link.
        const credit = `Answer by ${answer.author}, ${url}`;
        return { id: `${site}/${index}`, text: [title, body, credit].join("\n\n") };
      });
    }),
);
