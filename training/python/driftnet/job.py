"""One training run, as the TypeScript side describes it in job.json."""

import json
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Job:
    folder: Path
    recipe: str
    features: list[str]
    train: list[str]
    val: list[str]
    leave_out: list[str]
    share: float
    width: int
    layers: int
    dropout: float
    without: list[str]
    learning_rate: float
    weight_decay: float
    epochs: int
    patience: int | None
    batch_size: int
    seed: int
    threads: int
    start_from: str | None

    @staticmethod
    def read(folder: Path) -> "Job":
        return Job(folder=folder, **json.loads((folder / "job.json").read_text(encoding="utf-8")))

    @property
    def checkpoint(self) -> Path:
        return self.folder / "checkpoint.pt"
