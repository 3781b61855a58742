"""Writes a trained network as ONNX, and refuses to if the two disagree."""

import json
import logging
import os
import warnings
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnx
import torch
from torch import Tensor, nn

from .data import POSITIONS, Layout, Run, pack, read_runs
from .job import Job
from .recipes import build_network

OUTPUT_NAMES = ["run_logits", "step_logits", "segment_logits", "link_logits"]
TOLERANCE = 1e-3
CHECKED_RUNS = 16
CPU = torch.device("cpu")


class Served(nn.Module):
    """The network as the server calls it: one run, in windows of equal length."""

    def __init__(self, network: nn.Module, names: Sequence[str]) -> None:
        super().__init__()
        self.network = network
        self.names = names

    def forward(self, tables: list[Tensor]) -> tuple[Tensor, ...]:
        inputs = dict(zip(self.names, tables, strict=True))
        run, *others = self.network(inputs, Layout.of_windows(inputs["windows"]))
        return (run[:, 0], *(logits for logits in others if logits is not None))


def served_inputs(runs: Sequence[Run], windows: int) -> dict[str, Tensor]:
    batch = pack(runs, CPU)
    return {**batch.inputs, "windows": batch.layout.steps[:, :POSITIONS].repeat(windows, 1)}


def to_onnx(network: nn.Module, runs: Sequence[Run]) -> onnx.ModelProto:
    # The exporter takes a size of one for a constant, so the example has several of everything.
    example = served_inputs([runs[0]] * 3, windows=2)
    served = Served(network, list(example)).eval()
    outputs = network(example, Layout.of_windows(example["windows"]))
    names = [name for name, logits in zip(OUTPUT_NAMES, outputs, strict=False) if logits is not None]
    varies = torch.export.Dim.DYNAMIC
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            served,
            (list(example.values()),),
            input_names=list(example),
            output_names=names,
            dynamic_shapes=(
                [{0: varies, 1: varies} if name == "windows" else {0: varies} for name in example],
            ),
            opset_version=18,
            # Unfolded weights keep their names, which lets fine-tuning start from the ONNX file alone.
            optimize=False,
            verbose=False,
        )
    assert program is not None
    model: onnx.ModelProto = program.model_proto
    graph = model.graph
    # The exporter's notes hold stack traces, with the paths of the machine that ran it.
    for part in (graph, *graph.node, *graph.input, *graph.output, *graph.value_info, *graph.initializer):
        del part.metadata_props[:]
    return model


@torch.no_grad()
def largest_difference(network: nn.Module, model: onnx.ModelProto, runs: Sequence[Run]) -> float:
    """Between ONNX Runtime on the served layout and PyTorch on the packed one that training uses."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    session = onnxruntime.InferenceSession(model.SerializeToString())
    differences = [0.0]
    for run in (run for run in runs if len(run.step_labels) <= POSITIONS):
        batch = pack([run], CPU)
        run_logits, *others = network.eval()(batch.inputs, batch.layout)
        served = session.run(None, {name: table.numpy() for name, table in served_inputs([run], 1).items()})
        expected = [run_logits[:, 0], *(logits for logits in others if logits is not None)]
        differences += [np.abs(a.numpy() - b).max() for a, b in zip(expected, served, strict=True)]
    return float(np.max(differences))


def load_onnx_weights(network: nn.Module, path: Path) -> None:
    stored = {tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in onnx.load(path).graph.initializer}
    network.load_state_dict({name: torch.tensor(stored[f"network.{name}"]) for name in network.state_dict()})


def export(job: Job) -> None:
    runs = read_runs(Path(job.train[0]))[:CHECKED_RUNS]
    network = build_network(job, runs[0].vectors.shape[1])
    network.load_state_dict(torch.load(job.checkpoint, map_location=CPU)["best"])
    model = to_onnx(network, runs)
    difference = largest_difference(network, model, runs)
    if not difference <= TOLERANCE:
        raise RuntimeError(f"The ONNX export differs from PyTorch by {difference}, so it was not written.")
    onnx.save(model, job.folder / "model.onnx")
    parameters = sum(weights.numel() for weights in network.parameters())
    (job.folder / "export.json").write_text(json.dumps({"parameters": parameters}), encoding="utf-8")
