import type { AnalysisRequest, DeepScanRequest, DeepScanResult } from "../schemas/model-server.ts";
import type { Analysis } from "../schemas/trajectory.ts";

/** The model, over HTTP or in this process. Each call rejects with an `ApiError` when it cannot answer. */
export interface ModelClient {
  analyze(request: AnalysisRequest): Promise<Analysis>;
  /** One analysis for each request, in order. */
  analyzeBatch?(requests: AnalysisRequest[]): Promise<Analysis[]>;
  /** One result for each item, in order. */
  deepScan(items: DeepScanRequest["items"]): Promise<DeepScanResult[]>;
}
