"""DriftNet as published (Pinjari and Saint-Germain, arXiv:2609.10892)."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from .data import IGNORED, LABEL_COUNT, Batch, Layout, Run
from .trunk import Logits, Trunk

WORLD_FEATURES = 4
FEED_FORWARD = 512


class PaperNet(nn.Module):
    def __init__(self, dimensions: int, width: int, layers: int, dropout: float) -> None:
        super().__init__()
        self.trunk = Trunk(dimensions + WORLD_FEATURES, width, FEED_FORWARD, layers, dropout)

    def forward(self, inputs: dict[str, Tensor], layout: Layout) -> Logits:
        logits: Logits = self.trunk(
            torch.cat([inputs["step_vectors"], inputs["step_features"]], dim=1), layout
        )
        return logits


def inverse_frequencies(counts: Tensor) -> Tensor:
    """Scaled to a mean of one, as the paper's are. A label that never occurs weighs nothing."""
    inverse = torch.where(counts > 0, 1 / counts, 0)
    return inverse * len(counts) / inverse.sum()


class PaperLoss:
    def __init__(self, runs: Sequence[Run]) -> None:
        compromised = sum(run.compromised for run in runs)
        self.class_ratio = torch.tensor((len(runs) - compromised) / max(compromised, 1))
        labels = torch.from_numpy(np.concatenate([run.step_labels for run in runs]))
        self.label_weights = inverse_frequencies(labels[labels != IGNORED].bincount(minlength=LABEL_COUNT))

    def __call__(self, logits: Logits, batch: Batch) -> Tensor:
        device = logits.run.device
        run_loss = functional.binary_cross_entropy_with_logits(
            logits.run[batch.layout.positions == 0],
            batch.window_labels,
            pos_weight=self.class_ratio.to(device),
        )
        step_loss = functional.cross_entropy(
            logits.steps[0], batch.step_labels, weight=self.label_weights.to(device), ignore_index=IGNORED
        )
        return run_loss + step_loss
