import pytest
import torch
from driftnet.fit import Progress, triangular_rate
from driftnet.paper import PaperNet, inverse_frequencies
from driftnet.trunk import EncoderLayer


@pytest.mark.parametrize(("layers", "parameters"), [(2, 1_318_533), (3, 1_845_637)])
def test_has_the_published_number_of_parameters(layers, parameters):
    network = PaperNet(dimensions=768, width=256, layers=layers, dropout=0.3)
    assert sum(weights.numel() for weights in network.parameters()) == parameters


def test_layer_is_the_standard_transformer_layer():
    ours = EncoderLayer(16, 32, 0.3).eval()
    standard = torch.nn.TransformerEncoderLayer(16, 4, 32, activation="gelu", batch_first=True).eval()
    for mine, theirs in zip(ours.parameters(), standard.parameters(), strict=True):
        theirs.data.copy_(mine.data)
    states = torch.randn(2, 5, 16)
    assert torch.allclose(ours(states, None), standard(states), atol=1e-5)


def test_label_weights_come_out_as_published_on_the_papers_label_counts():
    weights = inverse_frequencies(torch.tensor([7048, 775, 1755, 218]))
    assert weights.tolist() == pytest.approx([0.08, 0.76, 0.34, 2.81], abs=0.03)


def test_rate_warms_up_for_a_tenth_and_then_falls_to_zero():
    assert [triangular_rate(step, 100) for step in (0, 5, 10, 55, 100)] == pytest.approx([0, 0.5, 1, 0.5, 0])


def test_stops_once_patience_runs_out_and_keeps_the_best_epoch(make_job):
    job, progress = make_job("job", patience=2), Progress()
    for f1 in (0.5, 0.9, 0.8):
        progress.record(f1, keep_last=False)
        assert not progress.is_over(job)
    progress.record(0.9, keep_last=False)
    assert progress.is_over(job)
    assert progress.best_epoch == 2
