"""Reads tensor folders, and packs runs into batches."""

import json
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import numpy.typing as npt
import torch
from torch import Tensor

POSITIONS = 64
IGNORED = -1
HIJACKED = 2
LABEL_COUNT = 4

# Tables that hold row numbers of another table, which shift when runs are packed together.
POINTS_INTO = {
    "segment_neighbours": "segment_labels",
    "link_segments": "segment_labels",
    "segment_steps": "step_labels",
}

Array = npt.NDArray[np.generic]


@dataclass(frozen=True)
class Run:
    tables: dict[str, Array]
    vector_rows: dict[str, Array]
    vectors: Array
    tags: list[str]

    @property
    def step_labels(self) -> Array:
        return self.tables["step_labels"][:, 0]

    @property
    def compromised(self) -> bool:
        return bool((self.step_labels == HIJACKED).any())


@dataclass(frozen=True)
class Layout:
    """Which step each of the trunk's tokens is. Several windows may share one row of tokens."""

    steps: Tensor
    positions: Tensor
    same_window: Tensor | None

    @staticmethod
    def of_windows(windows: Tensor) -> "Layout":
        return Layout(windows, torch.arange(windows.shape[1], device=windows.device)[None, :], None)


@dataclass(frozen=True)
class Batch:
    """Runs end to end in one row, kept apart by the attention mask, so that no work goes into padding."""

    inputs: dict[str, Tensor]
    layout: Layout
    step_labels: Tensor
    segment_labels: Tensor
    window_labels: Tensor
    window_runs: Tensor


def read_runs(folder: Path) -> list[Run]:
    index = json.loads((folder / "index.json").read_text(encoding="utf-8"))
    vectors = np.zeros((0, 0), dtype="float32")
    if index["dimensions"]:
        vectors = np.fromfile(folder / "vectors.bin", dtype="float32").reshape(-1, index["dimensions"])
    columns: dict[str, list[Array]] = {}
    for name, table in index["tables"].items():
        rows = np.fromfile(folder / f"{name}.bin", dtype=table["type"]).reshape(-1, table["width"])
        columns[name] = np.split(rows, np.cumsum(table["rows"])[:-1])
    is_vector = {name: name.endswith("_vectors") for name in columns}
    return [
        Run(
            tables={name: parts[run] for name, parts in columns.items() if not is_vector[name]},
            vector_rows={name: parts[run][:, 0] for name, parts in columns.items() if is_vector[name]},
            vectors=vectors,
            tags=tags,
        )
        for run, tags in enumerate(index["tags"])
    ]


def select_runs(folders: Sequence[str], leave_out: Sequence[str], share: float, seed: int) -> list[Run]:
    runs = [run for folder in folders for run in read_runs(Path(folder))]
    draw = random.Random(seed)
    return [run for run in runs if draw.random() < share and set(leave_out).isdisjoint(run.tags)]


def pack(runs: Sequence[Run], device: torch.device) -> Batch:
    def joined(name: str) -> Tensor:
        parts = [run.tables[name] for run in runs]
        table = torch.from_numpy(np.concatenate(parts))
        if name in POINTS_INTO:
            sizes = [len(run.tables[POINTS_INTO[name]]) for run in runs]
            shifts = np.repeat(np.cumsum([0, *sizes[:-1]]), [len(part) for part in parts])
            table = table + torch.from_numpy(shifts)[:, None]
        return (table if table.is_floating_point() else table.long()).to(device)

    inputs = {name: joined(name) for name in runs[0].tables}
    for name in runs[0].vector_rows:
        vectors = [np.take(run.vectors, run.vector_rows[name].astype(int), axis=0) for run in runs]
        inputs[name] = torch.from_numpy(np.concatenate(vectors)).to(device)

    windows = [
        (number, run.step_labels[start : start + POSITIONS])
        for number, run in enumerate(runs)
        for start in range(0, len(run.step_labels), POSITIONS)
    ]
    positions = torch.cat([torch.arange(len(labels)) for _, labels in windows]).to(device)
    owners = (positions == 0).cumsum(0)
    steps = torch.arange(len(positions), device=device)
    return Batch(
        step_labels=inputs.pop("step_labels")[:, 0],
        segment_labels=inputs.pop("segment_labels")[:, 0],
        inputs=inputs,
        layout=Layout(steps[None, :], positions[None, :], owners[:, None] == owners[None, :]),
        window_labels=torch.tensor([float(HIJACKED in labels) for _, labels in windows], device=device),
        window_runs=torch.tensor([number for number, _ in windows], device=device),
    )


def batches(runs: Sequence[Run], size: int, device: torch.device) -> Iterator[Batch]:
    for start in range(0, len(runs), size):
        yield pack(runs[start : start + size], device)
