import numpy as np
import onnxruntime
import pytest
import torch
from reader import fit as fitting
from reader.export import export, files_of
from reader.lessons import Lessons
from reader.network import AROUND_PART, LAYER_NAMES, MARKS, QUESTIONS, SENTENCE_PART, TAGS, Reader
from safetensors.torch import save_file

WIDTH = 32
SHAPES = {"widen": (4 * WIDTH, WIDTH), "narrow": (WIDTH, 4 * WIDTH)}


def write_base(path):
    torch.manual_seed(1)
    shapes = {"word": 200, "position": 256, "token_type": 2}
    base = {f"embeddings.{kind}_embeddings.weight": torch.randn(n, WIDTH) / 10 for kind, n in shapes.items()}
    parts = {**LAYER_NAMES, "key": "attention.self.key", "value": "attention.self.value"}
    names = [(ours, f"encoder.layer.{at}.{theirs}") for at in range(2) for ours, theirs in parts.items()]
    for ours, name in [("norm", "embeddings.LayerNorm"), *names]:
        shape = SHAPES.get(ours, (WIDTH, WIDTH))
        base[f"{name}.weight"] = torch.ones(WIDTH) if "norm" in ours else torch.randn(shape) / 10
        base[f"{name}.bias"] = torch.zeros(len(base[f"{name}.weight"]))
    save_file(base, path)


@pytest.fixture
def make_round(tmp_path):
    """Only a mark on one word tells the answer, so the loop must learn the new embeddings."""
    write_base(tmp_path / "base.safetensors")
    draw = np.random.default_rng(1)
    lengths, answers = draw.integers(20, 40, 9000), draw.integers(0, 2, 9000)
    readings = [draw.integers(110, 200, length) * TAGS for length in lengths]
    for reading, answer in zip(readings, answers, strict=True):
        reading[draw.integers(1, 20, 4)] += answer
    targets = np.full((len(answers), QUESTIONS + 1), -1)
    targets[:, 0] = answers

    def make(name):
        folder = tmp_path / name
        folder.mkdir()
        for table, numbers in {
            "codes": np.concatenate(readings),
            "lengths": lengths,
            "targets": targets,
        }.items():
            numbers.astype("int32").tofile(folder / f"{table}.bin")
        return fitting.Round(folder, str(tmp_path / "base.safetensors"), 2, None, [3e-3, 0], 1, 1)

    return make


def trained(job):
    reader = Reader.of_file(job.base, job.layers)
    reader.load_state_dict(torch.load(job.checkpoint)["reader"])
    return reader


def test_learns_and_exports_graphs_that_give_its_answers(make_round):
    job = make_round("round")
    fitting.fit(job)
    export(job)
    lessons = Lessons.read(job.folder)
    weights = (job.folder / "reader-weights.onnx").read_bytes()
    for precision in ("int8", "fp32"):
        session = onnxruntime.InferenceSession(
            (job.folder / f"reader-{precision}.onnx").read_bytes() + weights
        )
        said = [
            session.run(None, {"codes": row[None].numpy()})[0][0, 0] > 0 for row in lessons.readings[:100]
        ]
        assert np.mean(said == lessons.targets[:100, 0].numpy()) > 0.9


def test_padding_leaves_an_answer_as_it_is(make_round):
    job = make_round("round")
    session = onnxruntime.InferenceSession(b"".join(files_of(Reader.of_file(job.base, 2), "fp32")))
    lessons = Lessons.read(job.folder)
    for row in lessons.readings[:3]:
        row[3:9] += SENTENCE_PART * MARKS
    together = np.hstack(session.run(None, {"codes": lessons.padded([0, 1, 2]).numpy()}))
    alone = [np.hstack(session.run(None, {"codes": row[None].numpy()}))[0] for row in lessons.readings[:3]]
    assert np.allclose(together, alone, atol=1e-4)


def test_states_are_means_over_the_sentence_and_over_its_neighbours(make_round):
    reader = Reader.of_file(make_round("round").base, 2)
    session = onnxruntime.InferenceSession(b"".join(files_of(reader, "fp32")))

    def means(parts):
        codes = np.arange(110, 110 + len(parts)) * TAGS + np.array(parts) * MARKS
        return session.run(["states"], {"codes": codes[None]})[0].reshape(-1, WIDTH)

    # The first mean is of the embeddings, which no other token changes.
    first, second, both = (
        means([0, one * SENTENCE_PART, other * SENTENCE_PART]) for one, other in [(1, 0), (0, 1), (1, 1)]
    )
    assert np.allclose(both[1], (first[1] + second[1]) / 2, atol=1e-4)
    assert not np.allclose(first[1], second[1], atol=1e-2)
    assert not both[-1].any()
    assert means([0, AROUND_PART, SENTENCE_PART])[-1].any()


def test_an_interrupted_round_resumes_to_the_same_weights(make_round, monkeypatch):
    unbroken, broken = make_round("unbroken"), make_round("broken")
    fitting.fit(unbroken)
    loss_of, calls = fitting.loss_of, []

    def interrupted_once(*arguments):
        calls.append(None)
        if len(calls) == (fitting.STEPS_PER_CHECKPOINT + 5) * fitting.BATCHES_PER_STEP:
            raise KeyboardInterrupt
        return loss_of(*arguments)

    monkeypatch.setattr(fitting, "loss_of", interrupted_once)
    with pytest.raises(KeyboardInterrupt):
        fitting.fit(broken)
    fitting.fit(broken)
    pairs = zip(trained(broken).parameters(), trained(unbroken).parameters(), strict=True)
    assert all(torch.equal(left, right) for left, right in pairs)
