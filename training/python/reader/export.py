"""Writes the reader as ONNX, and refuses to if it disagrees with PyTorch.

The weights are stored once, in 8 bits. Two small graphs use them: one multiplies in 8 bits, for a CPU,
and one widens them to float32, for a GPU. Protocol buffers merge when they are joined end to end,
so a graph's file followed by the weights' file is a whole model.
"""

import os
from typing import Any

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

from .fit import Round
from .lessons import Lessons
from .network import (
    AROUND_PART,
    EFFECTS,
    HEAD_WIDTH,
    MARKS,
    NORM_EPSILON,
    QUESTIONS,
    SENTENCE_PART,
    TAGS,
    Layer,
    Reader,
)

# Seven bits, since processors without VNNI overflow on sums of larger products.
LARGEST_WEIGHT = 63
CHECKED_READINGS = 64
MEAN_TOLERANCE = {"int8": 0.25, "fp32": 0.15}


def quantized(weights: Tensor, largest: int) -> tuple[Tensor, Tensor]:
    """With a scale for each row."""
    scales = weights.abs().amax(dim=1).clamp(min=1e-8) / largest
    return (weights / scales[:, None]).round().to(torch.int8), scales


class GraphWriter:
    def __init__(self, precision: str) -> None:
        self.precision = precision
        self.nodes: list[onnx.NodeProto] = []
        self.weights: list[TensorProto] = []

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:  # noqa: ANN401
        output = f"v{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, inputs, [output], **attributes))
        return output

    def stored(self, tensor: Tensor) -> str:
        name = f"w{len(self.weights)}"
        self.weights.append(numpy_helper.from_array(tensor.detach().contiguous().numpy(), name))
        return name

    def constant(self, value: float | list[int]) -> str:
        return self.op("Constant", value=numpy_helper.from_array(torch.tensor(value).numpy()))

    def linear(self, states: str, layer: nn.Linear) -> str:
        whole, row_scales = quantized(layer.weight, LARGEST_WEIGHT)
        weights, scales, bias = self.stored(whole.T), self.stored(row_scales), self.stored(layer.bias)
        if self.precision == "int8":
            return self.op("DynamicQuantizeMatMul", states, weights, scales, "", bias, domain="com.microsoft")
        widened = self.op("Mul", self.op("Cast", weights, to=TensorProto.FLOAT), scales)
        return self.op("Add", self.op("MatMul", states, widened), bias)

    def norm(self, states: str, layer: nn.LayerNorm) -> str:
        weights = [self.stored(layer.weight), self.stored(layer.bias)]
        return self.op("LayerNormalization", states, *weights, epsilon=NORM_EPSILON)

    def layer(self, asking: str, states: str, padding: str, layer: Layer) -> str:
        width = layer.query.in_features

        def heads(rows: str, *order: int) -> str:
            split = self.op("Reshape", rows, self.constant([0, 0, width // HEAD_WIDTH, HEAD_WIDTH]))
            return self.op("Transpose", split, perm=order)

        both = self.linear(states, layer.key_value)
        key, value = (
            self.op("Slice", both, *map(self.constant, ([start], [start + width], [2])))
            for start in (0, width)
        )
        query = self.op("Mul", self.linear(asking, layer.query), self.constant(HEAD_WIDTH**-0.5))
        scores = self.op("MatMul", heads(query, 0, 2, 1, 3), heads(key, 0, 2, 3, 1))
        # The 8-bit graph reads one text at a time, which has no padding.
        shares = self.op("Softmax", scores if self.precision == "int8" else self.op("Add", scores, padding))
        attended = self.op(
            "Transpose", self.op("MatMul", shares, heads(value, 0, 2, 1, 3)), perm=[0, 2, 1, 3]
        )
        joined = self.linear(self.op("Reshape", attended, self.constant([0, 0, width])), layer.attention_out)
        asking = self.norm(self.op("Add", asking, joined), layer.attention_norm)
        wide = self.op("Gelu", self.linear(asking, layer.widen), domain="com.microsoft")
        return self.norm(self.op("Add", asking, self.linear(wide, layer.narrow)), layer.norm)

    def reader(self, reader: Reader) -> None:
        whole, scales = quantized(reader.words, 127)
        pieces = self.op("Div", "codes", self.constant([TAGS]))
        rows = self.op("Cast", self.op("Gather", self.stored(whole), pieces), to=TensorProto.FLOAT)
        words = self.op("Mul", rows, self.op("Gather", self.stored(scales[:, None]), pieces))
        tags = self.op(
            "Gather", self.stored(reader.tag_table()), self.op("Mod", "codes", self.constant([TAGS]))
        )
        length = self.op("Shape", "codes", start=1)
        positions = self.op("Slice", self.stored(reader.positions), self.constant([0]), length)
        states = self.norm(self.op("Add", self.op("Add", words, tags), positions), reader.norm)
        absent = self.op("Cast", self.op("Equal", "codes", self.constant([0])), to=TensorProto.FLOAT)
        padding = self.op("Unsqueeze", self.op("Mul", absent, self.constant(-1e4)), self.constant([1, 2]))
        depths = []
        for layer in reader.layers:
            depths.append(states)
            assert isinstance(layer, Layer)
            is_last = layer is reader.layers[-1]
            asking = self.op("Slice", states, *map(self.constant, ([0], [1], [1]))) if is_last else states
            states = self.layer(asking, states, padding, layer)
        first = self.op("Flatten", states)
        answers = self.op("MatMul", first, self.stored(reader.head.weight.T))
        self.nodes.append(helper.make_node("Add", [answers, self.stored(reader.head.bias)], ["answers"]))
        parts = self.op("Div", self.op("Mod", "codes", self.constant([TAGS])), self.constant([MARKS]))
        sentence, around = (self.shares_of(parts, part) for part in (SENTENCE_PART, AROUND_PART))
        pooled = [
            (sentence, depths[0]),
            (sentence, depths[len(depths) // 2]),
            (sentence, depths[-1]),
            (around, depths[-1]),
        ]
        means = [self.op("Flatten", self.op("MatMul", shares, rows)) for shares, rows in pooled]
        self.nodes.append(helper.make_node("Concat", [first, *means], ["states"], axis=1))

    def shares_of(self, parts: str, part: int) -> str:
        """A row that averages the tokens of one part. Where there are none, it gives zeros."""
        inside = self.op("Cast", self.op("Equal", parts, self.constant([part])), to=TensorProto.FLOAT)
        count = self.op("Max", self.op("ReduceSum", inside, self.constant([1])), self.constant(1.0))
        return self.op("Unsqueeze", self.op("Div", inside, count), self.constant([1]))


def files_of(reader: Reader, precision: str) -> tuple[bytes, bytes]:
    """The graph, and the weights, which are the same for either precision."""
    writer = GraphWriter(precision)
    writer.reader(reader)
    graph = helper.make_graph(
        writer.nodes,
        "reader",
        [helper.make_tensor_value_info("codes", TensorProto.INT64, ["readings", "tokens"])],
        [
            helper.make_tensor_value_info("answers", TensorProto.FLOAT, ["readings", QUESTIONS + EFFECTS]),
            helper.make_tensor_value_info("states", TensorProto.FLOAT, ["readings", "pooled"]),
        ],
    )
    opsets = [helper.make_opsetid("", 18), helper.make_opsetid("com.microsoft", 1)]
    model = helper.make_model(graph, opset_imports=opsets, ir_version=9)
    weights = onnx.ModelProto(graph=onnx.GraphProto(initializer=writer.weights))
    return model.SerializeToString(), weights.SerializeToString()


@torch.no_grad()
def export(job: Round) -> None:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    reader = Reader.of_file(job.base, job.layers)
    reader.load_state_dict(torch.load(job.checkpoint, map_location="cpu")["reader"])
    readings = [reading[None] for reading in Lessons.read(job.folder).readings[:CHECKED_READINGS]]
    expected = torch.cat([reader(reading) for reading in readings]).numpy()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = job.threads
    for precision, tolerance in MEAN_TOLERANCE.items():
        graph, weights = files_of(reader, precision)
        session = onnxruntime.InferenceSession(graph + weights, options)
        served = np.concatenate([session.run(None, {"codes": reading.numpy()})[0] for reading in readings])
        difference = np.abs(served - expected).mean()
        if not difference <= tolerance:
            raise RuntimeError(f"The {precision} graph is {difference} off PyTorch, so it was not written.")
        print(f"The {precision} graph's logits are {difference:.3f} off PyTorch's, on average.")
        (job.folder / f"reader-{precision}.onnx").write_bytes(graph)
    (job.folder / "reader-weights.onnx").write_bytes(weights)
