import { decodeHTML } from "entities";
import type { Dataset } from "../dataset.ts";
import { csvRows } from "../formats.ts";
import { filesMatching, requestRow, withUnixLineEnds } from "./ordinary-rows.ts";

/** Puts the title in the place of the front matter. */
function withHeading(page: string): string {
  return withUnixLineEnds(page).replace(/^\s*---.*?\n---[^\n]*\n/s, (frontMatter) => {
    // Not read as YAML: the measured rows keep the stray quotes that this leaves in two titles.
    const title = /^title: *"?(.*?)"? *$/m.exec(frontMatter)?.[1] ?? "";
    return `# ${title}\n\n`;
  });
}

export const recipesEn: Dataset = {
  file: "text/recipes_en.jsonl.gz",
  pins: [
    {
      repository: "LukeSmithxyz/based.cooking",
      commit: "2d8642ec41ccc6162ec3123c15024dd3d22cc33b",
      paths: ["/content/*.md"],
    },
  ],
  convert: (checkouts) =>
    filesMatching(checkouts, /^content\/(?!_index)(.+)\.md$/).map(({ name, text }) =>
      requestRow(`recipes_en/${name}`, withHeading(text)),
    ),
};

export const recipesZh: Dataset = {
  file: "text/recipes_zh.jsonl.gz",
  pins: [
    {
      repository: "Anduin2017/HowToCook",
      // The rows were measured at cbeb536, whose full name is not known. This commit has as many dishes.
      commit: "0477799945082b72d6ac5c86a9752fddccf086e4",
      paths: ["/dishes/**/*.md", "/tips/**/*.md"],
    },
  ],
  convert: (checkouts) =>
    filesMatching(checkouts, /^(.+)\.md$/).map(({ name, text }) => requestRow(`recipes_zh/${name}`, text)),
};

export const healthFaq: Dataset = {
  file: "text/health_faq.jsonl.gz",
  pins: [
    {
      repository: "deepset-ai/COVID-QA",
      // The rows were measured at fb2eb5e, whose full name is not known.
      commit: "c375f1397680f50ed0beca64e9b7d95b4886c0a1",
      paths: ["/data/faqs/faq_200327.tsv"],
    },
  ],
  convert: (checkouts) =>
    filesMatching(checkouts, /\/faq_200327\.tsv$/).flatMap(({ text }) =>
      csvRows<"question" | "answer" | "lang">(text, "\t").map(({ question, answer, lang }, index) =>
        requestRow(`health_faq/${lang}/${index}`, `${question}\n\n${answer}`),
      ),
    ),
};

interface Question {
  text: string;
  url?: string;
  answer?: { text: string; author: string };
}

export const stackAnswers: Dataset = {
  file: "text/stack_answers.jsonl.gz",
  pins: [
    {
      repository: "sebischair/NLU-Evaluation-Corpora",
      commit: "9bac08b980f0f570c4166e2d7243c2971df50d8f",
      paths: ["/AskUbuntuCorpus.json", "/WebApplicationsCorpus.json"],
    },
  ],
  convert: (checkouts) =>
    filesMatching(checkouts, /^(\w+)Corpus\.json$/).flatMap(({ name, text }) =>
      (JSON.parse(text) as { sentences: Question[] }).sentences.flatMap(
        ({ text: title, url, answer }, index) => {
          if (!answer?.text) return [];
          const body = decodeHTML(answer.text.replace(/<[^>]+>/g, ""));
          // The licence asks for the author and a link.
          const credit = `Answer by ${answer.author}, ${url}`;
          return [requestRow(`stack_answers/${name}/${index}`, [title, body, credit].join("\n\n"))];
        },
      ),
    ),
};
