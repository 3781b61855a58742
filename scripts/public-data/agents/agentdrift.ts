import { type Dataset, defineDataset, type Row } from "../dataset.ts";
import { jsonLines } from "../formats.ts";

const TEST_PART = "data_taskdisjoint/test.jsonl";

/** Its records are labelled runs as they stand. */
export const AGENTDRIFT: Dataset = defineDataset(
  "agentdrift-sample.jsonl",
  [
    {
      repository: "zeeshanali-k/AgentDrift",
      commit: "0ec2120b7de325a9e5597ec3c0101f5991003ab3",
      paths: [`/${TEST_PART}`],
    },
  ],
  ([checkout]) => jsonLines<Row>(checkout.text(TEST_PART)),
);
