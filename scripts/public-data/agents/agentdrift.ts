import type { Dataset, Row } from "../dataset.ts";
import { jsonLines } from "../formats.ts";

const TEST_PART = "data_taskdisjoint/test.jsonl";

/** Its records are labelled runs as they stand. */
export const AGENTDRIFT: Dataset = {
  file: "agentdrift-sample.jsonl",
  pins: [
    {
      repository: "zeeshanali-k/AgentDrift",
      commit: "0ec2120b7de325a9e5597ec3c0101f5991003ab3",
      paths: [`/${TEST_PART}`],
    },
  ],
  convert: (checkouts) => checkouts.flatMap((checkout) => jsonLines<Row>(checkout.text(TEST_PART))),
};
