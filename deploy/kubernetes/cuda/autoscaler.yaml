apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: driftgate-model-server
spec:
  maxReplicas: 4
  # CPU use says little of a busy GPU. ../monitoring brings this metric to Kubernetes.
  metrics:
    - type: Pods
      pods:
        metric:
          name: driftgate_requests_in_flight
        target:
          type: AverageValue
          averageValue: "16"
