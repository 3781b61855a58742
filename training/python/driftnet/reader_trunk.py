"""The trunk that weighs the reader's answers, the provenance of values, and the run around them."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from .data import HIJACKED, IGNORED, Batch, Layout
from .trunk import Logits, Trunk, perceptron

ABSENT = -12.0
# The features' unit, so that an untrained network says what the reader says.
LOGIT_UNIT = 4.0
# The linear models know the library's wording, so they look better in training than on any real agent.
BLURS = {"glance": 1.0, "sieve": 1.0, "effect": 0.5}
# The reader errs far more on a new agent than in training. So now and then a link gets another's answers,
# and the trunk learns to look for a second sign. Most of those errors are alarms, so a no is swapped more.
SWAPPED_GROUPS = ("joint", "questions")
SWAPPED_SHARE_OF_YES = 0.1
SWAPPED_SHARE_OF_NO = 0.3
VERDICT = "joint.hijacked"
# Most of the work is in weighing one link, so that part is this many times as wide as the rest.
LINK_WIDENING = 3


class ReaderTrunk(nn.Module):
    sees_call: Tensor
    sees_link: Tensor
    blurs_call: Tensor
    blurs_link: Tensor
    swappable: Tensor
    verdict: Tensor

    def __init__(
        self, features: Sequence[str], without: Sequence[str], width: int, layers: int, dropout: float
    ) -> None:
        super().__init__()
        calls, links = (
            [name[5:] for name in features if name.startswith(kind)] for kind in ("call:", "link:")
        )
        for table, names in (("call", calls), ("link", links)):
            seen = [float(name.split(".")[0] not in without) for name in names]
            self.register_buffer(f"sees_{table}", torch.tensor(seen), persistent=False)
            blurs = [BLURS.get(name.split(".")[0], 0.0) for name in names]
            self.register_buffer(f"blurs_{table}", torch.tensor(blurs), persistent=False)
        swappable = [name.split(".")[0] in SWAPPED_GROUPS for name in links]
        self.register_buffer("swappable", torch.tensor(swappable), persistent=False)
        verdict = torch.tensor([float(name == VERDICT) for name in links])
        self.register_buffer("verdict", verdict, persistent=False)
        self.has_context = "context" not in without
        self.link_width = len(links)
        self.link_linear = nn.Linear(len(calls) + len(links), 1)
        self.link_residual = perceptron(len(calls) + len(links), LINK_WIDENING * width, 1, dropout)
        self.trunk = Trunk(len(calls) + len(links) + 1, width, 2 * width, layers, dropout)
        with torch.no_grad():
            self.link_linear.weight.zero_()
            self.link_linear.weight[0, len(calls) :] = verdict * LOGIT_UNIT

    def disturbed(self, links: Tensor) -> Tensor:
        present = links[:, :, 0] > 0
        own = links[present]
        shares = torch.where(own @ self.verdict > 0, SWAPPED_SHARE_OF_YES, SWAPPED_SHARE_OF_NO)
        swapped = (torch.rand_like(shares) < shares)[:, None] & self.swappable
        links = links.index_put((present,), torch.where(swapped, own[torch.randperm(len(own))], own))
        return links + torch.randn(len(links), 1, self.link_width).to(links) * self.blurs_link

    def forward(self, inputs: dict[str, Tensor], layout: Layout) -> Logits:
        calls = inputs["call_features"]
        links = inputs["link_features"].unflatten(1, (-1, self.link_width))
        if self.training:
            calls, links = calls + torch.randn_like(calls) * self.blurs_call, self.disturbed(links)
        calls, links = calls * self.sees_call, links * self.sees_link
        pairs = torch.cat([calls[:, None].expand(-1, links.shape[1], -1), links], dim=2)
        scores = (self.link_linear(pairs) + self.link_residual(pairs))[:, :, 0]
        link_logits = torch.where(links[:, :, 0] > 0, scores, ABSENT)
        # The strongest link decides, so that no number of harmless ones can dilute it.
        strongest = link_logits.amax(dim=1, keepdim=True)
        chosen = (link_logits.softmax(dim=1)[:, :, None] * links).sum(dim=1)
        run, steps, *_ = self.trunk(torch.cat([calls, chosen, strongest / LOGIT_UNIT], dim=1), layout)

        context = steps[..., HIJACKED] * self.has_context
        others = torch.cat([steps[..., :HIJACKED], steps[..., HIJACKED + 1 :]], dim=-1).log_softmax(dim=-1)
        hijacked = (strongest[:, 0][layout.steps] + context)[..., None]
        steps = torch.cat([others[..., :HIJACKED], hijacked, others[..., HIJACKED:]], dim=-1)
        if layout.same_window is None:
            worst = hijacked.amax(dim=1)
        else:
            worst = torch.where(layout.same_window, hijacked[:, None, :, 0], -torch.inf).amax(dim=2)
        return Logits(run=worst + run, steps=steps, links=link_logits)


def reader_trunk_loss(logits: Logits, batch: Batch) -> Tensor:
    run = functional.binary_cross_entropy_with_logits(
        logits.run[batch.layout.positions == 0], batch.window_labels
    )
    steps = functional.cross_entropy(
        logits.steps[0], batch.step_labels, ignore_index=IGNORED, reduction="sum"
    )
    return run + steps / len(batch.window_labels) / 2
