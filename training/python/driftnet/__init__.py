"""The gradient loop: trains DriftNet on tensors that the TypeScript side wrote, and exports ONNX."""
