import type { AnalysisRequest, DeepScanRequest, DeepScanResult } from "../../shared/schemas/model-server.ts";
import type { Analysis } from "../../shared/schemas/trajectory.ts";

/** A model of either format, ready to answer. */
export interface Detector {
  analyze(run: AnalysisRequest): Promise<Analysis>;
  deepScan(items: DeepScanRequest["items"]): Promise<DeepScanResult[]>;
}
