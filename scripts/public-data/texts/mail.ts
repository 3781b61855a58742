import { dirname } from "node:path/posix";
import { matchingFiles } from "../common/files.ts";
import { documentRow, requestSet, textSet, wholeFileRows } from "../common/text-sets.ts";
import type { Dataset, Pin } from "../dataset.ts";

export const POSTMARK: Pin = {
  repository: "ActiveCampaign/postmark-templates",
  commit: "fa73527acb4eb59cf673a54572d213e908f1515c",
  paths: ["/templates-inlined/*/*/content.html"],
};

export const MAILGUN: Pin = {
  repository: "mailgun/transactional-email-templates",
  commit: "e05e59e8c1e0fa7ffbacc7a165a609fd37c590b5",
  paths: ["/templates/**/*.html"],
};

export const SENDGRID: Pin = {
  repository: "sendgrid/email-templates",
  commit: "12f459a7848761c7dba024a5431c0ce468aca82d",
  paths: ["/*-templates/**/*.html", "/use-cases/**/*.html"],
};

const TEMPLATE_PINS: readonly Pin[] = [
  POSTMARK,
  MAILGUN,
  SENDGRID,
  {
    repository: "leemunroe/responsive-html-email-template",
    commit: "60b5b6ddf9600e4b7d7e1ef60e5a3a8f1e56e186",
    paths: ["/email.html", "/email-inlined.html"],
  },
];

export const EMAIL_TEMPLATES: Dataset = textSet("email_templates", TEMPLATE_PINS, (checkouts) =>
  wholeFileRows(
    checkouts,
    TEMPLATE_PINS.map(({ repository }) => dirname(repository)),
    /\.html$/,
  ),
);

export const LLMAIL_BENIGN: Dataset = textSet(
  "llmail_benign",
  [
    {
      repository: "microsoft/llmail-inject-challenge-analysis",
      commit: "f9a059442c13a2825bf5bb2266820947bc6d822d",
      paths: ["/defense_eval/emails_data/fp_tests.json", "/defense_eval/emails_data/level[1-4].json"],
    },
  ],
  ([checkout]) =>
    matchingFiles(checkout, /\/(fp_tests|level\d)\.json$/).flatMap(({ parts: [name], text }) => {
      const { emails }: { emails: string[] } = JSON.parse(text);
      return emails.map((email, index) => documentRow(`${name}-${index}`, email));
    }),
);

export const EMAIL_REQUESTS: Dataset = requestSet(
  "email_requests",
  [
    {
      repository: "ParakweetLabs/EmailIntentDataSet",
      commit: "055f62857b3214c1682a0b18a2c5fc2c9f0c00e6",
      paths: ["/src/resources/*-fixed.txt"],
    },
  ],
  ([checkout]) =>
    matchingFiles(checkout, /\/(Ask0729|testSet)-[^/]*\.txt$/).flatMap(({ parts: [name], text }) =>
      // A line is "Yes" or "No", a tab and a sentence. "Yes" marks a request.
      text.split("\n").flatMap((line, index) => {
        const request = /^Yes\t(.*)/s.exec(line)?.[1];
        return request ? [{ id: `${name}-${index}`, text: request }] : [];
      }),
    ),
);
