import json
from dataclasses import replace

import numpy as np
import pytest
import torch
from driftnet.job import Job

# These networks are tiny, and threads that wait for each other on a busy machine take minutes.
torch.set_num_threads(1)

DIMENSIONS = 8
LINKS = 3
FEATURES = [f"{table}:{name}" for table in ("segment", "call", "link") for name in ("base.present", "task.x")]


def tables_of(recipe, labels, draw):
    """A run whose features give its labels away, so that a working loop must learn them."""
    steps = len(labels)
    common = {"step_labels": np.array(labels)[:, None]}
    if recipe == "paper":
        return {
            **common,
            "segment_labels": np.zeros((0, 1), int),
            "step_vectors": draw.integers(0, 10, (steps, 1)),
            "step_features": np.eye(4)[labels],
        }
    poisoned = [0, *(int(label in (1, 3)) for label in labels)]
    links = np.zeros((steps, LINKS, 2))
    links[:, 0] = [[step > 0, label == 2] for step, label in enumerate(labels)]
    if recipe == "reader":
        return {
            **common,
            "segment_labels": np.zeros((0, 1), int),
            "call_features": np.array([[1.0, flag] for flag in poisoned[1:]]),
            "link_features": links.reshape(steps, -1),
        }
    return {
        **common,
        "segment_labels": np.array([-1, *poisoned[1:]])[:, None],
        "segment_vectors": draw.integers(0, 10, (steps + 1, 1)),
        "segment_features": np.array([[float(row > 0), flag] for row, flag in enumerate(poisoned)]),
        "segment_words": draw.integers(0, 50, (steps + 1, 5)),
        "segment_neighbours": np.zeros((steps + 1, 4), int),
        "segment_steps": np.array([0, *range(steps)])[:, None],
        "call_features": np.ones((steps, 2)),
        "link_segments": np.array([[step, 0, 0] for step in range(steps)]),
        "link_features": links.reshape(steps, -1),
    }


def write_tensors(folder, recipe):
    draw = np.random.default_rng(1)
    shapes = [[0, 1, 2], [0, 0], [3, 0, 0, 0], [0, 1, 2, 2, 0], [0]] * 12
    runs = [tables_of(recipe, labels, draw) for labels in shapes]
    folder.mkdir()
    (draw.normal(size=(10, DIMENSIONS)) / 10).astype("float32").tofile(folder / "vectors.bin")
    index = {"dimensions": DIMENSIONS, "tables": {}, "tags": [[f"suite{n % 2}"] for n in range(len(runs))]}
    for name, first in runs[0].items():
        kind = "float32" if name.endswith("features") else "int32"
        np.concatenate([run[name] for run in runs]).astype(kind).tofile(folder / f"{name}.bin")
        rows = [len(run[name]) for run in runs]
        index["tables"][name] = {"type": kind, "width": first.shape[1], "rows": rows}
    (folder / "index.json").write_text(json.dumps(index))


@pytest.fixture(params=["paper", "relation", "reader"])
def make_job(request, tmp_path):
    tensors = tmp_path / "tensors"
    write_tensors(tensors, request.param)
    job = Job(
        folder=tmp_path,
        recipe=request.param,
        features=FEATURES,
        train=[str(tensors)],
        val=[str(tensors)],
        leave_out=[],
        share=1,
        width=16,
        layers=1,
        dropout=0.1,
        without=[],
        learning_rate=1e-2,
        weight_decay=0.01,
        epochs=6,
        patience=None,
        batch_size=6,
        seed=42,
        threads=1,
        start_from=None,
    )

    def make(name, **changes):
        (tmp_path / name).mkdir(exist_ok=True)
        return replace(job, folder=tmp_path / name, **changes)

    return make
