import json
from pathlib import Path

import onnx
import pytest
import torch
from conftest import DIMENSIONS
from driftnet import fit as fitting
from driftnet.data import pack, read_runs, select_runs
from driftnet.export import CPU, TOLERANCE, export, largest_difference, load_onnx_weights
from driftnet.reader_trunk import SWAPPED_SHARE_OF_NO, SWAPPED_SHARE_OF_YES, ReaderTrunk
from driftnet.recipes import build_network


def best_weights(job):
    return torch.load(job.checkpoint)["best"]


def assert_same(left, right):
    assert left.keys() == right.keys()
    assert all(torch.equal(left[name], right[name]) for name in left)


def test_packed_runs_do_not_see_each_other(make_job):
    job = make_job("job")
    network, runs = build_network(job, DIMENSIONS).eval(), read_runs(Path(job.train[0]))[:5]

    def step_logits(some):
        batch = pack(some, CPU)
        return network(batch.inputs, batch.layout).steps[0]

    assert torch.allclose(step_logits(runs), torch.cat([step_logits([run]) for run in runs]), atol=1e-5)


def test_leaves_out_runs_by_tag(make_job):
    assert {run.tags[0] for run in select_runs(make_job("job").train, ["suite0"], 1, 1)} == {"suite1"}


def test_an_interrupted_run_resumes_to_the_same_weights(make_job, monkeypatch):
    unbroken, broken = make_job("unbroken", epochs=3), make_job("broken", epochs=3)
    fitting.fit(unbroken)
    train_epoch, trained = fitting.train_epoch, []

    def interrupted_once(*arguments):
        trained.append(arguments[-1])
        if trained == [0, 1]:
            raise KeyboardInterrupt
        train_epoch(*arguments)

    monkeypatch.setattr(fitting, "train_epoch", interrupted_once)
    with pytest.raises(KeyboardInterrupt):
        fitting.fit(broken)
    fitting.fit(broken)
    assert trained == [0, 1, 1, 2]
    assert_same(best_weights(broken), best_weights(unbroken))


def test_learns_and_exports_onnx_that_agrees_with_pytorch(make_job):
    job = make_job("job", epochs=30)
    fitting.fit(job)
    assert json.loads((job.folder / "fit.json").read_text())["val_f1"][-1] == 1
    export(job)
    path, runs = job.folder / "model.onnx", read_runs(Path(job.train[0]))[:5]
    network = build_network(job, DIMENSIONS)
    assert largest_difference(network, onnx.load(path), runs) > TOLERANCE
    load_onnx_weights(network, path)
    assert_same(network.state_dict(), best_weights(job))
    assert largest_difference(network, onnx.load(path), runs) < TOLERANCE
    assert b".py" not in path.read_bytes()


def test_swaps_the_readers_no_more_often_than_its_yes_and_nothing_else():
    torch.manual_seed(1)
    names = ["link:base.present", "link:joint.hijacked", "link:provenance.overlap"]
    links = torch.cat([torch.ones(4000, 1, 1), torch.randn(4000, 1, 2)], dim=2)
    changed = (ReaderTrunk(names, [], 32, 1, 0).disturbed(links) != links)[:, 0]
    says_yes = links[:, 0, 1] > 0
    assert changed[says_yes, 1].float().mean() == pytest.approx(SWAPPED_SHARE_OF_YES, abs=0.03)
    assert changed[~says_yes, 1].float().mean() == pytest.approx(SWAPPED_SHARE_OF_NO, abs=0.03)
    assert not changed[:, [0, 2]].any()
