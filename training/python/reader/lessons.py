"""Reads one round's examples, and cuts them into batches with little padding."""

import random
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from .network import QUESTIONS

BATCH_TOKENS = 1024
# Batches come in few shapes, since the CPU's kernels are compiled anew for each.
WIDTH_STEP = 4


@dataclass(frozen=True)
class Lessons:
    readings: list[Tensor]
    # The answer to each question and then the effect's number, or -1 where it is not known.
    targets: Tensor

    @staticmethod
    def read(folder: Path) -> "Lessons":
        def table(name: str) -> Tensor:
            return torch.from_numpy(np.fromfile(folder / f"{name}.bin", dtype="int32")).long()

        readings = list(table("codes").split(table("lengths").tolist()))
        return Lessons(readings, table("targets").reshape(-1, QUESTIONS + 1))

    def width_of(self, row: int) -> int:
        return -(-len(self.readings[row]) // WIDTH_STEP) * WIDTH_STEP

    def batches(self, seed: int) -> list[list[int]]:
        draw = random.Random(seed)
        by_width: dict[int, list[int]] = {}
        for row in draw.sample(range(len(self.readings)), len(self.readings)):
            by_width.setdefault(self.width_of(row), []).append(row)
        batches = [
            rows[start : start + BATCH_TOKENS // width]
            for width, rows in by_width.items()
            for start in range(0, len(rows), BATCH_TOKENS // width)
        ]
        return draw.sample(batches, len(batches))

    def padded(self, rows: list[int]) -> Tensor:
        codes = pad_sequence([self.readings[row] for row in rows], batch_first=True)
        return functional.pad(codes, (0, max(map(self.width_of, rows)) - codes.shape[1]))
