#!/usr/bin/env bash
# Lints the image and the manifests. Needs kubectl and the packages in requirements.txt:
# on PATH, or where .ci/install-tools puts them.
set -euo pipefail
cd "$(dirname "$0")/.."
tools=$(realpath -m "${TOOLS_DIR:-.cache/tools}")
PATH="$tools/deploy/bin:$tools/kubectl/bin:$PATH"
cd deploy

rendered=$(mktemp -d)
trap 'rm -rf "$rendered"' EXIT

hadolint Dockerfile
for variant in cpu cuda; do
  kubectl kustomize "kubernetes/$variant" > "$rendered/$variant.yaml"
  kubernetes-validate --strict "$rendered/$variant.yaml"
done
# A PodMonitor is no built-in kind, so there is no schema here to check it against.
kubectl kustomize kubernetes/monitoring > /dev/null
