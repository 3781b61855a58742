import { Counter, Gauge, Histogram, Registry } from "prom-client";

const SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30];

export type Metrics = ReturnType<typeof createMetrics>;

export function createMetrics() {
  const registry = new Registry();
  const named = (name: string, help: string, ...labelNames: string[]) => ({
    name: `driftgate_${name}`,
    help,
    labelNames,
    registers: [registry],
  });
  const cpuSeconds = new Counter({
    name: "process_cpu_seconds_total",
    help: "User and system CPU time.",
    registers: [registry],
    collect() {
      const { user, system } = process.cpuUsage();
      this.reset();
      this.inc((user + system) / 1e6);
    },
  });
  const residentBytes = new Gauge({
    name: "process_resident_memory_bytes",
    help: "Resident memory.",
    registers: [registry],
    collect() {
      this.set(process.memoryUsage.rss());
    },
  });
  const peakResidentBytes = new Gauge({
    ...named("peak_resident_memory_bytes", "The most resident memory since the start."),
    collect() {
      this.set(process.resourceUsage().maxRSS * 1024);
    },
  });
  return {
    registry,
    cpuSeconds,
    residentBytes,
    peakResidentBytes,
    model: new Gauge(
      named("model_info", "What is being served.", "model", "encoder", "precision", "backend"),
    ),
    requests: new Counter(
      named("requests_total", "Requests answered; 499 is a caller who left.", "route", "status"),
    ),
    requestSeconds: new Histogram({
      ...named("request_seconds", "Time to answer a request that succeeded.", "route"),
      buckets: SECONDS,
    }),
    inFlight: new Gauge(named("requests_in_flight", "Requests admitted and not yet answered.")),
    verdicts: new Counter(named("verdicts_total", "Answers by what they said.", "route", "verdict")),
    queuedTexts: new Gauge(named("queued_texts", "Texts waiting for the encoder.")),
    queueSeconds: new Histogram({
      ...named("queue_seconds", "How long the first text of a request waited for the encoder."),
      buckets: SECONDS,
    }),
    texts: new Counter(named("texts_total", "Texts by their fate: encoded, cached or dropped.", "outcome")),
    tokens: new Counter(named("encoded_tokens_total", "Tokens that the encoder read.")),
    batches: new Counter(named("batches_total", "Batches handed to the encoder.")),
    threadSeconds: new Counter(named("thread_seconds_total", "Time that inference threads worked.")),
    runtimeSeconds: new Counter(named("onnx_seconds_total", "The part of that inside ONNX Runtime.")),
    threads: new Gauge(named("threads", "Inference threads that are ready.")),
    threadDeaths: new Counter(named("thread_deaths_total", "Inference threads that died or hung.")),
    judgeQuestions: new Counter(
      named("judge_questions_total", "Doubtful calls, by what became of the question.", "outcome"),
    ),
    judgeSeconds: new Histogram({ ...named("judge_seconds", "Time that a ruling took."), buckets: SECONDS }),
    judgeWaiting: new Gauge(named("judge_waiting_requests", "Requests that wait for the judge.")),
  };
}
