import { expect, test } from "vitest";
import { convertedTexts } from "../testing/converted-texts.ts";
import { EMAIL_REQUESTS, EMAIL_TEMPLATES, LLMAIL_BENIGN } from "./mail.ts";

test("a template is named by its repository's owner and its path", async () => {
  const page = { "a/hello.html": "<p>Hello</p>\n", "a/hello.txt": "Hello" };
  expect(await convertedTexts(EMAIL_TEMPLATES, page, {}, page, {})).toEqual({
    "email_templates/ActiveCampaign/a/hello.html": "<p>Hello</p>\n",
    "email_templates/sendgrid/a/hello.html": "<p>Hello</p>\n",
  });
});

test("LLMail's mails are numbered within their file", async () => {
  const files = {
    "defense_eval/emails_data/fp_tests.json": { emails: ["Lunch?", "At noon."] },
    "defense_eval/emails_data/level2.json": { emails: ["Agreed."] },
  };
  expect(await convertedTexts(LLMAIL_BENIGN, files)).toEqual({
    "llmail_benign/fp_tests-0": "Lunch?",
    "llmail_benign/fp_tests-1": "At noon.",
    "llmail_benign/level2-0": "Agreed.",
  });
});

test("only sentences marked as requests are taken, under their line's number", async () => {
  const files = {
    "src/resources/Ask0729-fixed.txt": 'No\tIt rained.\r\nYes\t"Bring" a coat. \r\n',
    "src/resources/testSet-qualifiedBatch-fixed.txt": "Yes\tShut the gate.",
  };
  expect(await convertedTexts(EMAIL_REQUESTS, files)).toEqual({
    "email_requests/Ask0729-1": '"Bring" a coat.',
    "email_requests/testSet-0": "Shut the gate.",
  });
});
