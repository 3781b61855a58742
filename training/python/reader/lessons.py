"""Reads one round's examples, and cuts them into batches with little padding."""

import random
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from .network import QUESTIONS

BATCH_TOKENS = 1024
SORTED_TOGETHER = 2048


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

    def batches(self, seed: int) -> list[list[int]]:
        draw = random.Random(seed)
        order = draw.sample(range(len(self.readings)), len(self.readings))
        batches: list[list[int]] = []
        for start in range(0, len(order), SORTED_TOGETHER):
            batches.append([])
            for row in sorted(order[start : start + SORTED_TOGETHER], key=lambda at: len(self.readings[at])):
                if batches[-1] and (len(batches[-1]) + 1) * len(self.readings[row]) > BATCH_TOKENS:
                    batches.append([])
                batches[-1].append(row)
        return draw.sample(batches, len(batches))

    def padded(self, rows: list[int]) -> Tensor:
        return pad_sequence([self.readings[row] for row in rows], batch_first=True)
