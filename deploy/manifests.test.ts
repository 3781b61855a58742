import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { createMetrics } from "../model-server/observability/metrics.ts";
import { readSettings, SETTING_NAMES } from "../model-server/settings.ts";

const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");
const podOf = (variant: string) => parse(read(`kubernetes/${variant}/deployment.yaml`)).spec.template.spec;
const defaults = readSettings({});

it.each(["cpu", "cuda"])("the %s pod names only settings that exist, and this release's image", (variant) => {
  const [{ env, image }] = podOf(variant).containers;
  for (const { name } of env) expect(SETTING_NAMES).toContain(name);
  expect(image).toContain(`:${JSON.parse(read("../package.json")).version}`);
});

it("the pod has the server's port, and time for it to finish its requests", () => {
  const { containers, terminationGracePeriodSeconds } = podOf("cpu");
  const pauseSeconds = Number(containers[0].lifecycle.preStop.exec.command[1]);
  expect(containers[0].ports[0].containerPort).toBe(defaults.PORT);
  expect(terminationGracePeriodSeconds).toBeGreaterThan(pauseSeconds + defaults.SHUTDOWN_TIMEOUT_MS / 1000);
});

it("the GPU autoscaler follows a metric that exists", () => {
  const { name } = parse(read("kubernetes/cuda/autoscaler.yaml")).spec.metrics[0].pods.metric;
  expect(createMetrics().registry.getSingleMetric(name)).toBeDefined();
});

it("a GPU rollout frees a GPU before it asks for one", () => {
  const { rollingUpdate } = parse(read("kubernetes/cuda/deployment.yaml")).spec.strategy;
  expect(rollingUpdate).toEqual({ maxSurge: 0, maxUnavailable: 1 });
});

it("Prometheus scrapes the pods' port with their token, and the adapter serves the autoscaler's metric", () => {
  const { metadata, spec } = parse(read("kubernetes/cpu/deployment.yaml")).spec.template;
  const [{ ports, env }] = spec.containers;
  const token = env.find(({ name }) => name === "MODEL_SERVER_TOKEN").valueFrom.secretKeyRef;
  expect(parse(read("kubernetes/monitoring/pod-monitor.yaml")).spec).toMatchObject({
    selector: { matchLabels: metadata.labels },
    podMetricsEndpoints: [{ port: ports[0].name, path: "/metrics", authorization: { credentials: token } }],
  });

  const { name } = parse(read("kubernetes/cuda/autoscaler.yaml")).spec.metrics[0].pods.metric;
  const [{ seriesQuery }] = parse(read("kubernetes/monitoring/adapter-values.yaml")).rules.custom;
  expect(seriesQuery.split("{")[0]).toBe(name);
});
