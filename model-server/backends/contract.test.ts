import { describeBackend } from "../testing/backend-contract.ts";

describeBackend("cpu", "int8");
