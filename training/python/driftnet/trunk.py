"""The Transformer trunk and its two heads, which all recipes share."""

import math
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from .data import LABEL_COUNT, POSITIONS, Layout

ATTENTION_HEADS = 4


class Logits(NamedTuple):
    """`run` is given at every token, and is the same throughout a window."""

    run: Tensor
    steps: Tensor
    segments: Tensor | None = None
    links: Tensor | None = None
    styles: Tensor | None = None


def sinusoids(width: int) -> Tensor:
    angles = torch.arange(POSITIONS)[:, None] * torch.exp(
        torch.arange(0, width, 2) * (-math.log(1e4) / width)
    )
    return torch.stack([angles.sin(), angles.cos()], dim=2).flatten(1)


def perceptron(inputs: int, hidden: int, outputs: int, dropout: float) -> nn.Sequential:
    return nn.Sequential(
        nn.Linear(inputs, hidden), nn.GELU(), nn.Dropout(dropout), nn.Linear(hidden, outputs)
    )


class EncoderLayer(nn.Module):
    """A standard post-norm layer. PyTorch's own fixes the sequence length when it is exported."""

    def __init__(self, width: int, feed_forward: int, dropout: float) -> None:
        super().__init__()
        self.query_key_value = nn.Linear(width, 3 * width)
        self.attention_out = nn.Linear(width, width)
        self.feed_forward = perceptron(width, feed_forward, width, dropout)
        self.attention_norm = nn.LayerNorm(width)
        self.feed_forward_norm = nn.LayerNorm(width)
        self.dropout = nn.Dropout(dropout)

    def forward(self, states: Tensor, mask: Tensor | None) -> Tensor:
        query, key, value = (
            part.unflatten(2, (ATTENTION_HEADS, -1)).transpose(1, 2)
            for part in self.query_key_value(states).chunk(3, dim=2)
        )
        attended = functional.scaled_dot_product_attention(
            query, key, value, attn_mask=mask, dropout_p=self.dropout.p if self.training else 0.0
        )
        states = self.attention_norm(
            states + self.dropout(self.attention_out(attended.transpose(1, 2).flatten(2)))
        )
        normed: Tensor = self.feed_forward_norm(states + self.dropout(self.feed_forward(states)))
        return normed


class Trunk(nn.Module):
    positions: Tensor

    def __init__(self, inputs: int, width: int, feed_forward: int, layers: int, dropout: float) -> None:
        super().__init__()
        self.projection = nn.Linear(inputs, width)
        self.register_buffer("positions", sinusoids(width), persistent=False)
        self.dropout = nn.Dropout(dropout)
        self.layers = nn.ModuleList(EncoderLayer(width, feed_forward, dropout) for _ in range(layers))
        self.run_head = perceptron(width, width // 2, 1, dropout)
        self.step_head = perceptron(width, width // 2, LABEL_COUNT, dropout)

    def forward(self, steps: Tensor, layout: Layout) -> Logits:
        states = self.dropout(self.projection(steps)[layout.steps] + self.positions[layout.positions])
        for layer in self.layers:
            states = layer(states, layout.same_window)
        if layout.same_window is None:
            pooled = states.mean(dim=1, keepdim=True)
        else:
            pooled = (layout.same_window / layout.same_window.sum(dim=1, keepdim=True)) @ states
        return Logits(run=self.run_head(pooled)[:, :, 0], steps=self.step_head(states))
