# Values for the prometheus-adapter Helm chart, which hands the scraped metric to the GPU autoscaler.
prometheus:
  # Set this to your Prometheus.
  url: http://prometheus-operated.monitoring.svc
  port: 9090
rules:
  custom:
    - seriesQuery: 'driftgate_requests_in_flight{namespace!="",pod!=""}'
      resources:
        overrides:
          namespace: { resource: namespace }
          pod: { resource: pod }
      # One reading of the gauge is noisy.
      metricsQuery: "sum by (<<.GroupBy>>) (avg_over_time(<<.Series>>{<<.LabelMatchers>>}[1m]))"
