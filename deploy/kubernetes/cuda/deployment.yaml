apiVersion: apps/v1
kind: Deployment
metadata:
  name: driftgate-model-server
spec:
  strategy:
    # A new pod needs a GPU, and with none to spare it could never start before an old one has left.
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 1
  template:
    spec:
      tolerations:
        - key: nvidia.com/gpu
          operator: Exists
          effect: NoSchedule
      containers:
        - name: model-server
          # Set this to where you pushed the image.
          image: registry.example/driftgate-model-server:0.1.0-cuda
          env:
            # One more thread drives the GPU.
            - name: INFERENCE_THREADS
              value: "3"
          resources:
            requests:
              cpu: "4"
              memory: 3Gi
            limits:
              memory: 6Gi
              nvidia.com/gpu: 1
