"""Builds the network and the loss that a job names."""

from collections.abc import Callable, Sequence

from torch import Tensor, nn

from .data import Batch, Run
from .job import Job
from .paper import PaperLoss, PaperNet
from .reader_trunk import ReaderTrunk, reader_trunk_loss
from .relation import RelationNet, relation_loss
from .trunk import Logits

Loss = Callable[[Logits, Batch], Tensor]


def build_network(job: Job, dimensions: int) -> nn.Module:
    if job.recipe == "paper":
        return PaperNet(dimensions, job.width, job.layers, job.dropout)
    if job.recipe == "reader":
        return ReaderTrunk(job.features, job.without, job.width, job.layers, job.dropout)
    return RelationNet(dimensions, job.features, job.without, job.width, job.layers, job.dropout)


def build_loss(job: Job, runs: Sequence[Run]) -> Loss:
    if job.recipe == "paper":
        return PaperLoss(runs)
    return reader_trunk_loss if job.recipe == "reader" else relation_loss
