apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: driftgate-model-server
  labels:
    # Set this to what your Prometheus's podMonitorSelector asks for.
    release: kube-prometheus-stack
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: driftgate-model-server
  podMetricsEndpoints:
    - port: http
      path: /metrics
      interval: 15s
      authorization:
        type: Bearer
        credentials:
          name: driftgate-model-server
          key: token
