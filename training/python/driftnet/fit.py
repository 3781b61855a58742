"""Trains a network, with a checkpoint after every epoch from which an interrupted run resumes."""

import copy
import json
import math
import random
import sys
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

import torch
from torch import Tensor, nn
from tqdm import tqdm

from .data import Run, batches, select_runs
from .export import load_onnx_weights
from .job import Job
from .recipes import Loss, build_loss, build_network

WARM_UP_SHARE = 0.1
GRADIENT_CLIP = 1.0


@dataclass
class Progress:
    epochs: int = 0
    best_epoch: int = 0
    val_f1: list[float] = field(default_factory=list)

    def record(self, f1: float, keep_last: bool) -> bool:
        """Notes a finished epoch, and says whether its weights are the ones to keep."""
        is_best = keep_last or f1 > max(self.val_f1, default=-1)
        self.val_f1.append(f1)
        self.epochs += 1
        if is_best:
            self.best_epoch = self.epochs
        return is_best

    def is_over(self, job: Job) -> bool:
        stalled = job.patience is not None and self.epochs - self.best_epoch >= job.patience
        return stalled or self.epochs >= job.epochs


def triangular_rate(step: int, total: int) -> float:
    warm_up = WARM_UP_SHARE * total
    return min(step / warm_up, (total - step) / (total - warm_up))


@torch.no_grad()
def validation_f1(network: nn.Module, runs: Sequence[Run], job: Job, device: torch.device) -> float:
    network.eval()
    flagged: list[bool] = []
    for batch in batches(runs, job.batch_size, device):
        windows: Tensor = network(batch.inputs, batch.layout).run[batch.layout.positions == 0]
        flagged += (batch.window_runs.bincount(weights=(windows >= 0).float()) > 0).tolist()
    hits = sum(flag and run.compromised for flag, run in zip(flagged, runs, strict=True))
    return 2 * hits / max(sum(flagged) + sum(run.compromised for run in runs), 1)


def train_epoch(
    network: nn.Module,
    optimizer: torch.optim.Optimizer,
    loss: Loss,
    runs: Sequence[Run],
    job: Job,
    epoch: int,
) -> None:
    # Seeding by epoch makes a resumed run the same as an unbroken one.
    torch.manual_seed(job.seed + epoch)
    shuffled = random.Random(job.seed + epoch).sample(runs, len(runs))
    per_epoch = math.ceil(len(runs) / job.batch_size)
    packed = batches(shuffled, job.batch_size, next(network.parameters()).device)
    network.train()
    shown = tqdm(packed, f"epoch {epoch + 1}/{job.epochs}", per_epoch, leave=False, disable=None)
    for step, batch in enumerate(shown, start=epoch * per_epoch):
        for group in optimizer.param_groups:
            group["lr"] = job.learning_rate * triangular_rate(step + 1, per_epoch * job.epochs + 1)
        optimizer.zero_grad()
        loss(network(batch.inputs, batch.layout), batch).backward()
        nn.utils.clip_grad_norm_(network.parameters(), GRADIENT_CLIP)
        optimizer.step()


def fit(job: Job) -> None:
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    train = select_runs(job.train, job.leave_out, job.share, job.seed)
    val = select_runs(job.val, job.leave_out, 1, job.seed)
    if not train:
        sys.exit("No run is left to train on. Give more runs, or leave out fewer.")
    torch.manual_seed(job.seed)
    network = build_network(job, train[0].vectors.shape[1]).to(device)
    if job.start_from:
        load_onnx_weights(network, Path(job.start_from))
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=job.weight_decay, fused=True)
    progress, best = Progress(), network.state_dict()
    if job.checkpoint.exists():
        saved = torch.load(job.checkpoint, map_location=device)
        network.load_state_dict(saved["network"])
        optimizer.load_state_dict(saved["optimizer"])
        progress, best = Progress(**saved["progress"]), saved["best"]
        print(f"Resuming after epoch {progress.epochs}.", file=sys.stderr)

    loss = build_loss(job, train)
    while not progress.is_over(job):
        train_epoch(network, optimizer, loss, train, job, progress.epochs)
        f1 = validation_f1(network, val, job, device)
        if progress.record(f1, keep_last=job.patience is None or not val):
            best = copy.deepcopy(network.state_dict())
        state = {"network": network.state_dict(), "optimizer": optimizer.state_dict(), "best": best}
        unfinished = job.checkpoint.with_suffix(".new")
        torch.save({**state, "progress": asdict(progress)}, unfinished)
        unfinished.replace(job.checkpoint)
        scored = f": validation F1 {f1:.4f}" if val else ""
        print(f"Epoch {progress.epochs} of at most {job.epochs}{scored}", file=sys.stderr)
    (job.folder / "fit.json").write_text(json.dumps(asdict(progress)), encoding="utf-8")
