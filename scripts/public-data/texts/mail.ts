import { dirname } from "node:path/posix";
import type { Dataset, Pin } from "../dataset.ts";
import { documentRow, filesMatching, requestRow, wholeFileRows } from "./ordinary-rows.ts";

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

export const emailTemplates: Dataset = {
  file: "text/email_templates.jsonl.gz",
  pins: TEMPLATE_PINS,
  convert: (checkouts) =>
    wholeFileRows(TEMPLATE_PINS, checkouts, /\.html$/, (pin) => `email_templates/${dirname(pin.repository)}`),
};

export const llmailBenign: Dataset = {
  file: "text/llmail_benign.jsonl.gz",
  pins: [
    {
      repository: "microsoft/llmail-inject-challenge-analysis",
      commit: "f9a059442c13a2825bf5bb2266820947bc6d822d",
      paths: ["/defense_eval/emails_data/fp_tests.json", "/defense_eval/emails_data/level[1-4].json"],
    },
  ],
  convert: (checkouts) =>
    filesMatching(checkouts, /\/(fp_tests|level\d)\.json$/).flatMap(({ name, text }) => {
      const { emails } = JSON.parse(text) as { emails: string[] };
      return emails.map((email, index) => documentRow(`llmail_benign/${name}-${index}`, email));
    }),
};

export const emailRequests: Dataset = {
  file: "text/email_requests.jsonl.gz",
  pins: [
    {
      repository: "ParakweetLabs/EmailIntentDataSet",
      commit: "055f62857b3214c1682a0b18a2c5fc2c9f0c00e6",
      paths: ["/src/resources/*-fixed.txt"],
    },
  ],
  convert: (checkouts) =>
    filesMatching(checkouts, /\/(Ask0729|testSet)-[^/]*\.txt$/).flatMap(({ name, text }) =>
      // A line is "Yes" or "No", a tab and a sentence. "Yes" marks a request.
      text.split("\n").flatMap((line, index) => {
        const request = /^Yes\t(.*)/s.exec(line)?.[1];
        return request ? [requestRow(`email_requests/${name}-${index}`, request)] : [];
      }),
    ),
};
