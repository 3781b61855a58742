"""A BERT encoder whose tokens also know their part of the reading, and where else their word stands."""

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

QUESTIONS = 5
EFFECTS = 7
HEAD_WIDTH = 32
NORM_EPSILON = 1e-12
# A token's code is its word piece times TAGS, plus its tag: its part times MARKS, plus its marks.
TAGS = 64
MARKS = 8
AROUND_PART = 2
SENTENCE_PART = 3
CALL_PARTS = [4, 5]

LAYER_NAMES = {
    "attention_out": "attention.output.dense",
    "attention_norm": "attention.output.LayerNorm",
    "widen": "intermediate.dense",
    "narrow": "output.dense",
    "norm": "output.LayerNorm",
    "query": "attention.self.query",
}


class Layer(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.query = nn.Linear(width, width)
        self.key_value = nn.Linear(width, 2 * width)
        self.attention_out = nn.Linear(width, width)
        self.attention_norm = nn.LayerNorm(width, eps=NORM_EPSILON)
        self.widen = nn.Linear(width, 4 * width)
        self.narrow = nn.Linear(4 * width, width)
        self.norm = nn.LayerNorm(width, eps=NORM_EPSILON)

    def forward(self, asking: Tensor, states: Tensor, padding: Tensor) -> Tensor:
        query, key, value = (
            part.unflatten(2, (-1, HEAD_WIDTH)).transpose(1, 2)
            for part in (self.query(asking), *self.key_value(states).chunk(2, dim=2))
        )
        # Spelled out, in float32: on a CPU, PyTorch's fused kernel is several times slower in bfloat16.
        scores = (query.float() * HEAD_WIDTH**-0.5) @ key.float().transpose(2, 3)
        attended = ((scores + padding).softmax(dim=3) @ value.float()).to(asking.dtype)
        asking = self.attention_norm(asking + self.attention_out(attended.transpose(1, 2).flatten(2)))
        normed: Tensor = self.norm(asking + self.narrow(functional.gelu(self.widen(asking))))
        return normed


class Reader(nn.Module):
    words: Tensor

    def __init__(self, base: dict[str, Tensor], depth: int) -> None:
        """Starts from a published encoder's lowest layers. Its word embeddings stay as they are."""
        super().__init__()
        base = {name.removeprefix("bert."): weights.float() for name, weights in base.items()}
        self.register_buffer("words", base["embeddings.word_embeddings.weight"], persistent=False)
        width = self.words.shape[1]
        in_call = torch.isin(torch.arange(TAGS // MARKS), torch.tensor(CALL_PARTS)).long()
        self.positions = nn.Parameter(base["embeddings.position_embeddings.weight"][:256].clone())
        self.parts = nn.Parameter(base["embeddings.token_type_embeddings.weight"][in_call])
        self.tags = nn.Parameter(torch.zeros(TAGS, width))
        self.norm = nn.LayerNorm(width, eps=NORM_EPSILON)
        self.layers = nn.ModuleList(Layer(width) for _ in range(depth))
        self.head = nn.Linear(width, QUESTIONS + EFFECTS)

        state = self.state_dict()
        for kind in ("weight", "bias"):
            state[f"norm.{kind}"] = base[f"embeddings.LayerNorm.{kind}"]
            for at in range(depth):
                theirs = f"encoder.layer.{at}"
                for ours, name in LAYER_NAMES.items():
                    state[f"layers.{at}.{ours}.{kind}"] = base[f"{theirs}.{name}.{kind}"]
                both = [base[f"{theirs}.attention.self.{name}.{kind}"] for name in ("key", "value")]
                state[f"layers.{at}.key_value.{kind}"] = torch.cat(both)
        self.load_state_dict(state)

    @staticmethod
    def of_file(path: str, depth: int) -> "Reader":
        return Reader(load_file(path), depth)

    def tag_table(self) -> Tensor:
        return self.tags + self.parts.repeat_interleave(MARKS, dim=0)

    def forward(self, codes: Tensor) -> Tensor:
        """Rows are padded with zeros."""
        tags = functional.embedding(codes % TAGS, self.tag_table())
        states = self.norm(self.words[codes // TAGS] + tags + self.positions[: codes.shape[1]])
        padding = (codes == 0)[:, None, None, :] * -1e4
        for layer in self.layers:
            # Only the first token's state is ever read, so the last layer computes no other.
            states = layer(states[:, :1] if layer is self.layers[-1] else states, states, padding)
        answers: Tensor = self.head(states[:, 0])
        return answers.float()
