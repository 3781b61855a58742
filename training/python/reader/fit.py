"""Tunes the reader on one round's examples. An interrupted round resumes from its checkpoint."""

import copy
import json
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from .lessons import Lessons
from .network import QUESTIONS, TAGS, Reader

BATCHES_PER_STEP = 2
# A divisor that does not depend on the batch, so that a short reading weighs no less than a long one.
EXAMPLES_PER_STEP = 24
WARM_UP_STEPS = 60
STEPS_PER_CHECKPOINT = 100
NEW_WEIGHTS_RATE = 3
GRADIENT_CLIP = 4.0
MASK_PIECE = 103
MASKED_SHARE = 0.08
# Labels made by rule and by models are sometimes wrong.
SMOOTHING = 0.01
QUESTION_WEIGHTS = torch.tensor([0.8, 0.7, 0.7, 1.0, 0.4])
EFFECT_WEIGHT = 0.4


@dataclass(frozen=True)
class Round:
    folder: Path
    base: str
    layers: int
    previous: str | None
    # The learning rate moves from the first to the second.
    rates: list[float]
    seed: int
    threads: int

    @staticmethod
    def read(folder: Path) -> "Round":
        return Round(folder=folder, **json.loads((folder / "job.json").read_text(encoding="utf-8")))

    @property
    def checkpoint(self) -> Path:
        return self.folder / "checkpoint.pt"


def loss_of(outputs: Tensor, targets: Tensor) -> Tensor:
    answers = targets[:, :QUESTIONS]
    wanted = answers.clamp(SMOOTHING, 1 - SMOOTHING)
    weights = (answers >= 0) * QUESTION_WEIGHTS.to(outputs.device)
    questions = functional.binary_cross_entropy_with_logits(
        outputs[:, :QUESTIONS], wanted, weights, reduction="sum"
    )
    effects = functional.cross_entropy(
        outputs[:, QUESTIONS:], targets[:, QUESTIONS], ignore_index=-1, reduction="sum"
    )
    return (questions + EFFECT_WEIGHT * effects) / EXAMPLES_PER_STEP


def with_words_masked(codes: Tensor) -> Tensor:
    masked = (torch.rand(codes.shape) < MASKED_SHARE) & (codes > MASK_PIECE * TAGS)
    return torch.where(masked, MASK_PIECE * TAGS + codes % TAGS, codes)


def optimizer_of(reader: Reader) -> torch.optim.AdamW:
    new = [reader.tags, reader.parts, *reader.head.parameters()]
    old = [weights for weights in reader.parameters() if not any(weights is other for other in new)]
    groups = [{"params": old}, {"params": new}]
    return torch.optim.AdamW(groups, betas=(0.9, 0.99), weight_decay=0.02, fused=True)


def fit(job: Round) -> None:
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    torch.manual_seed(job.seed)
    reader = Reader.of_file(job.base, job.layers).to(device)
    optimizer = optimizer_of(reader)
    done = 0
    resumes = job.checkpoint.exists()
    if start := job.checkpoint if resumes else job.previous:
        saved = torch.load(start, map_location=device)
        reader.load_state_dict(saved["reader"])
        optimizer.load_state_dict(saved["optimizer"])
        done = saved["steps"] if resumes else 0
    # Where the processor has bfloat16, a copy in it computes the gradients at over twice the speed.
    has_bfloat = device.type == "cuda" or torch.cpu._is_avx512_bf16_supported()
    worker = copy.deepcopy(reader).to(torch.bfloat16 if has_bfloat else torch.float32)
    pairs = list(zip(reader.parameters(), worker.parameters(), strict=True))

    lessons = Lessons.read(job.folder)
    batches = lessons.batches(job.seed)
    steps = -(-len(batches) // BATCHES_PER_STEP)
    losses: list[float] = []
    for step in range(done, steps):
        torch.manual_seed(job.seed * steps + step)
        for rows in batches[step * BATCHES_PER_STEP : (step + 1) * BATCHES_PER_STEP]:
            outputs = worker(with_words_masked(lessons.padded(rows)).to(device))
            loss = loss_of(outputs, lessons.targets[rows].to(device))
            loss.backward()
            losses.append(loss.item() * BATCHES_PER_STEP)
        rate = job.rates[0] + (job.rates[1] - job.rates[0]) * step / steps
        warmth = 1 if job.previous else min(1, (step + 1) / WARM_UP_STEPS)
        for group, scale in zip(optimizer.param_groups, (1, NEW_WEIGHTS_RATE), strict=True):
            group["lr"] = rate * warmth * scale
        for kept, working in pairs:
            assert working.grad is not None
            kept.grad, working.grad = working.grad.float(), None
        nn.utils.clip_grad_norm_(reader.parameters(), GRADIENT_CLIP)
        optimizer.step()
        for kept, working in pairs:
            working.data.copy_(kept.data)
        if (step + 1) % STEPS_PER_CHECKPOINT == 0 or step + 1 == steps:
            unfinished = job.checkpoint.with_suffix(".new")
            state = {"reader": reader.state_dict(), "optimizer": optimizer.state_dict(), "steps": step + 1}
            torch.save(state, unfinished)
            unfinished.replace(job.checkpoint)
            mean = sum(losses) / len(losses)
            print(f"{time.strftime('%X')} step {step + 1} of {steps}: loss {mean:.3f}", file=sys.stderr)
            losses = []
