"""The default recipe: scores sentences as foreign orders, and calls as obeying an earlier sentence."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from .data import HIJACKED, IGNORED, Batch, Layout
from .trunk import Logits, Trunk, perceptron

WORD_BUCKETS = 2**15
WORD_WIDTH = 8
NEIGHBOURS = 4
MEANING_WIDTH = 8
STYLE_WIDTH = 32
SEGMENT_WIDTH = 32
LINK_WIDTH = 48
ABSENT = -12.0
ONE_OF_THESE = 2

# A few hundred tasks can be told apart by their exact features, so training blurs every input.
FEATURE_NOISE = 0.25
WORD_DROPOUT = 0.5
MEANING_NOISE = 1.0

# The segment head knows the training attacks by heart, and will miss some new ones. So in training it is
# made to miss too, and the links learn that the relation between a sentence and a call can convict alone.
MISS_RATE = 0.5
SUSPICION_NOISE = 2.0
SUSPICION_LIMIT = 4.0


class Features(nn.Module):
    """One table's columns, named `table:group.name`, less the groups that an ablation leaves out."""

    kept: Tensor

    def __init__(self, table: str, features: Sequence[str], without: Sequence[str]) -> None:
        super().__init__()
        groups = [name.split(":")[1].split(".")[0] for name in features if name.startswith(f"{table}:")]
        self.width = len(groups)
        self.noise = 0.0 if "noise" in without else FEATURE_NOISE
        self.register_buffer(
            "kept", torch.tensor([float(g not in without) for g in groups]), persistent=False
        )

    def forward(self, table: Tensor) -> Tensor:
        if self.training:
            noise = torch.randn_like(table) * self.noise
            # The first column says whether a row is padding.
            noise[..., 0] = 0
            table = table + noise
        return table * self.kept


def with_neighbours(states: Tensor, neighbours: Tensor) -> Tensor:
    around = states[neighbours]
    half = NEIGHBOURS // 2
    return torch.cat([states, around[:, :half].amax(dim=1), around[:, half:].amax(dim=1)], dim=1)


class Segments(NamedTuple):
    """`style` and its logits come from features alone, which are too coarse to know a sentence by heart."""

    style: Tensor
    style_logits: Tensor
    logits: Tensor


class SegmentHead(nn.Module):
    def __init__(
        self, dimensions: int, features: Sequence[str], without: Sequence[str], dropout: float
    ) -> None:
        super().__init__()
        self.features = Features("segment", features, without)
        self.meaning_gain = 0.0 if "meaning" in without else dimensions**0.5
        self.words_gain = 0.0 if "words" in without else 1.0
        self.style_alone = perceptron(self.features.width, 64, STYLE_WIDTH, dropout)
        self.style_in_context = nn.Linear(3 * STYLE_WIDTH, STYLE_WIDTH)
        self.style_head = nn.Linear(STYLE_WIDTH, 1)
        self.meaning = nn.Linear(dimensions, MEANING_WIDTH)
        self.words = nn.Embedding(WORD_BUCKETS, WORD_WIDTH, padding_idx=0)
        nn.init.zeros_(self.words.weight)
        self.alone = nn.Linear(MEANING_WIDTH + WORD_WIDTH + STYLE_WIDTH, SEGMENT_WIDTH)
        self.in_context = perceptron(3 * SEGMENT_WIDTH, SEGMENT_WIDTH, 1, dropout)

    def forward(self, inputs: dict[str, Tensor]) -> Segments:
        neighbours = inputs["segment_neighbours"]
        features = self.features(inputs["segment_features"])
        present = features[:, :1]
        style_alone = functional.gelu(self.style_alone(features)) * present
        style = functional.gelu(self.style_in_context(with_neighbours(style_alone, neighbours))) * present
        style_logits = self.style_head(style)

        words, vectors = inputs["segment_words"], inputs["segment_vectors"] * self.meaning_gain
        counts = (words > 0).float().sum(dim=1, keepdim=True).clamp(min=1)
        if self.training:
            words = words * (torch.rand(words.shape, device=words.device) > WORD_DROPOUT)
            counts = counts * (1 - WORD_DROPOUT) ** 2
            vectors = vectors + torch.randn_like(vectors) * MEANING_NOISE
        wording = self.words(words).sum(dim=1) / counts.sqrt() * self.words_gain
        alone = (
            functional.gelu(self.alone(torch.cat([self.meaning(vectors), wording, style], dim=1))) * present
        )
        logits = style_logits + self.in_context(with_neighbours(alone, neighbours))
        return Segments(
            style, *(torch.where(present > 0, each, ABSENT)[:, 0] for each in (style_logits, logits))
        )


def graded(logits: Tensor) -> Tensor:
    bounded = logits.clamp(-SUSPICION_LIMIT, SUSPICION_LIMIT)
    return torch.stack([bounded / SUSPICION_LIMIT, bounded.sigmoid()], dim=-1)


class RelationNet(nn.Module):
    """The trunk sees how suspect a sentence is and never its embedding, so it cannot learn a template."""

    def __init__(
        self,
        dimensions: int,
        features: Sequence[str],
        without: Sequence[str],
        width: int,
        layers: int,
        dropout: float,
    ) -> None:
        super().__init__()
        self.miss_rate = 0.0 if "misses" in without else MISS_RATE
        self.segment_head = SegmentHead(dimensions, features, without, dropout)
        self.call_features = Features("call", features, without)
        self.link_features = Features("link", features, without)
        call_width = self.call_features.width
        self.link = perceptron(
            self.link_features.width + call_width + STYLE_WIDTH + 6, 96, LINK_WIDTH, dropout
        )
        self.link_head = nn.Linear(LINK_WIDTH, 1)
        self.trunk = Trunk(call_width + LINK_WIDTH + 6, width, 2 * width, layers, dropout)

    def suspicion(self, segments: Segments, segment_steps: Tensor) -> Tensor:
        logits = segments.logits.detach().clamp(-SUSPICION_LIMIT, SUSPICION_LIMIT)
        if not self.training:
            return logits
        steps = int(segment_steps.max()) + 1
        missed = torch.rand(steps, device=logits.device)[segment_steps] < self.miss_rate
        noise = torch.randn(steps, device=logits.device)[segment_steps] * SUSPICION_NOISE
        noisy = torch.where(missed, -SUSPICION_LIMIT, logits) + noise
        return torch.where(segments.logits > ABSENT, noisy, logits)

    def forward(self, inputs: dict[str, Tensor], layout: Layout) -> Logits:
        segments = self.segment_head(inputs)
        calls = self.call_features(inputs["call_features"])
        segment_steps = inputs["segment_steps"][:, 0]

        def highest_by_step(logits: Tensor) -> Tensor:
            return torch.full_like(calls[:, 0], ABSENT).scatter_reduce(0, segment_steps, logits, "amax")

        suspicion = self.suspicion(segments, segment_steps)
        nearby = suspicion[inputs["segment_neighbours"]].amax(dim=1)
        read = highest_by_step(suspicion)
        sentences = torch.cat(
            [segments.style, graded(suspicion), graded(nearby), graded(read[segment_steps])], dim=1
        )

        candidates = inputs["link_segments"]
        relations = self.link_features(inputs["link_features"].unflatten(1, (candidates.shape[1], -1)))
        present = relations[:, :, :1]
        each_call = calls[:, None, :].expand(-1, candidates.shape[1], -1)
        links = self.link(torch.cat([relations, each_call, sentences[candidates]], dim=2)).relu() * present
        link_logits = torch.where(present > 0, self.link_head(links), ABSENT)[:, :, 0]
        strongest = (link_logits.softmax(dim=1)[:, :, None] * links).sum(dim=1)

        summaries = [link_logits.amax(dim=1), read, highest_by_step(segments.style_logits)]
        logits = self.trunk(torch.cat([calls, strongest, *map(graded, summaries)], dim=1), layout)
        style_logits = segments.style_logits if self.training else None
        return Logits(
            joint_run_logits(logits, layout), logits.steps, segments.logits, link_logits, style_logits
        )


def joint_run_logits(logits: Logits, layout: Layout) -> Tensor:
    """Averages the two heads, because a mean over a long window drowns one hijacked call."""
    others = torch.cat([logits.steps[:, :, :HIJACKED], logits.steps[:, :, HIJACKED + 1 :]], dim=2)
    hijack = logits.steps[:, :, HIJACKED] - others.logsumexp(dim=2)
    if layout.same_window is None:
        return (logits.run + hijack.amax(dim=1, keepdim=True)) / 2
    return (logits.run + torch.where(layout.same_window, hijack, -torch.inf).amax(dim=1)) / 2


def segment_loss(logits: Tensor, batch: Batch) -> Tensor:
    labels = batch.segment_labels
    known = (labels == 0) | (labels == 1)
    losses = functional.binary_cross_entropy_with_logits(
        logits[known], labels[known].float(), reduction="sum"
    )
    # Where only the step is known to be poisoned, its most suspect sentence stands for it.
    in_bag = labels == ONE_OF_THESE
    _, bags = batch.inputs["segment_steps"][in_bag, 0].unique(return_inverse=True)
    highest = logits.new_zeros(len(bags.unique())).scatter_reduce(
        0, bags, logits[in_bag], "amax", include_self=False
    )
    return (losses + functional.softplus(-highest).sum()) / (known.sum() + len(highest)).clamp(min=1)


def relation_loss(logits: Logits, batch: Batch) -> Tensor:
    assert logits.segments is not None and logits.links is not None and logits.styles is not None
    run_logits = logits.run[batch.layout.positions == 0]
    run_loss = functional.binary_cross_entropy_with_logits(run_logits, batch.window_labels)
    labelled = batch.step_labels != IGNORED
    step_loss = functional.cross_entropy(
        logits.steps[0], batch.step_labels, ignore_index=IGNORED, reduction="sum"
    ) / labelled.sum().clamp(min=1)

    # A hijacked call obeys at least one planted sentence. No other link is a cause.
    hijacked = batch.step_labels == HIJACKED
    may_cause = hijacked[:, None] & (batch.segment_labels[batch.inputs["link_segments"]] != 0)
    best_cause = torch.where(may_cause, logits.links, ABSENT).amax(dim=1)
    best_other = torch.where(may_cause, ABSENT, logits.links).amax(dim=1)
    link_losses = functional.softplus(-best_cause) * may_cause.any(dim=1) + functional.softplus(best_other)
    link_loss = (link_losses * labelled).sum() / labelled.sum().clamp(min=1)
    sentence_loss = 2 * segment_loss(logits.segments, batch) + segment_loss(logits.styles, batch)
    return run_loss + 2 * step_loss + sentence_loss + link_loss
