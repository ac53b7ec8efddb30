import pytest
import torch
from mmengine import Config
from mmengine.runner import Runner
from mmpose.registry import MODELS

import toy
from ovkd_mmpose import InputError
from ovkd_mmpose.io.model_files import StoredModel, read_model, write_model
from ovkd_mmpose.models import Glossary, TextEncoder
from ovkd_mmpose.vocabulary.typos import mended

NAMES = ["nose", "left eye", "right eye", "udder"]
SYNONYMS = {"snout": "nose"}


def glossary_config(clip, names=NAMES):
    return dict(type="Glossary", name=str(clip), names=names, synonyms=SYNONYMS, reader_dim=64, reader_layers=1)


@pytest.fixture(scope="module")
def words(tmp_path_factory, clip):
    """A checkpoint of the shipped config, for four names and the tiny CLIP."""
    cfg = Config.fromfile(toy.ROOT / "configs/shipped/ovkd_words.py")
    cfg.model.text_encoder, cfg.model.dropout = glossary_config(clip), 0.0
    cfg.train_dataloader.batch_size = 32
    cfg.train_dataloader.dataset.update(names=NAMES, vocabulary=str(clip), variety=0.3)
    cfg.work_dir = str(tmp_path_factory.mktemp("words"))
    cfg.merge_from_dict({"train_cfg.max_epochs": 2, "optim_wrapper.optimizer.lr": 1e-2, "log_level": "WARNING"})
    Runner.from_cfg(cfg).train()
    return f"{cfg.work_dir}/epoch_2.pth"


def glossary_state(state):
    return {key.removeprefix("text_encoder."): state[key] for key in state if key.startswith("text_encoder.")}


@pytest.fixture
def glossary(words, clip):
    trained = MODELS.build(glossary_config(clip))
    trained.load_state_dict(glossary_state(torch.load(words, weights_only=True)["state_dict"]))
    return trained


def test_taught_names_are_looked_up_without_the_language_model(clip, monkeypatch):
    monkeypatch.setattr(Glossary, "load", lambda self: pytest.fail("It loaded the language model."))
    untrained = Glossary(clip, NAMES, SYNONYMS)
    assert torch.equal(untrained(["right eye", "snout", "nose"]), torch.eye(4)[[2, 0, 0]])
    assert not any(weight.requires_grad for weight in untrained.parameters())
    with pytest.raises(InputError, match=r"'muzzle' is no taught name.*pack_model\.py .* --words"):
        untrained(["nose", "muzzle"])


def test_a_synonym_must_stand_for_a_name(clip):
    with pytest.raises(InputError, match="stands for 'tail'"):
        Glossary(clip, NAMES, {"scut": "tail"})


def test_training_teaches_sides_and_negatives(glossary):
    chances = glossary(["its left eye", "its right eye", "marker 3", "nose"])
    assert chances[0, 1] > chances[0, 2] and chances[1, 2] > chances[1, 1]
    assert chances[2].sum() < 0.2
    assert chances[3].tolist() == [1, 0, 0, 0]
    assert (chances > 0).sum(dim=1).tolist() == [3, 3, 3, 1]
    assert not chances.requires_grad


def test_a_text_is_read_once_and_its_neighbours_change_nothing(glossary, monkeypatch):
    alone = glossary(["muzzle"])
    glossary.unload()
    together = glossary.train()(["the very tip of the long muzzle", "muzzle"])
    torch.testing.assert_close(together[1:], alone)
    monkeypatch.setattr(glossary.reader, "forward", lambda *_: pytest.fail("It read the text again."))
    assert torch.equal(glossary(["muzzle"]), together[1:])


def test_new_weights_replace_remembered_answers(glossary):
    assert glossary(["its left eye"]).sum() > 0.01
    glossary.load_state_dict(glossary.state_dict() | {"reader.to_none.bias": torch.tensor([100.0])})
    assert glossary(["its left eye"]).sum() < 1e-6


def test_it_keeps_a_text_encoders_facts_and_limits(glossary, clip):
    assert glossary.facts() == TextEncoder(clip).facts()
    with pytest.raises(InputError, match="Shorten it"):
        glossary(["very " * 30 + "long"])


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("tip of the tial", "tip of the tail"),
        ("thraot", "throat"),
        ("thraat", "throat"),
        ("lelbow", "left elbow"),
        ("earr", "right ear"),
        ("rfpaw", "right front paw"),
        ("trail", "trail"),  # a word
        ("toil", "toil"),  # too short for a wrong letter
        ("bak", "bak"),  # "back" or "beak"
    ],
)
def test_typos_are_mended_where_their_meaning_is_clear(text, meant):
    part_words = {"tail", "throat", "elbow", "ear", "paw", "back", "beak"}
    assert mended(text, part_words, {"tip", "of", "the", "trail"}.__contains__) == meant


def test_an_unsure_reading_gives_way_to_that_of_the_mended_text(glossary, monkeypatch):
    readings = {"uddre": [0.1, 0, 0, 0.2], "udder": [0, 0, 0, 1.0], "nare": [0.95, 0, 0, 0], "nsoe": [0.5, 0, 0, 0]}
    readings["nose"] = [0.25, 0, 0, 0]
    monkeypatch.setattr(glossary, "_chances", lambda _, texts: torch.tensor([readings[text] for text in texts]))
    expected = torch.tensor([readings[text] for text in ("udder", "nare", "nsoe")])
    assert torch.equal(glossary(["uddre", "nare", "nsoe"]), expected)


def test_the_reader_runs_in_onnx_at_any_length(glossary, tmp_path):
    onnxruntime = pytest.importorskip("onnxruntime")
    example = glossary.token_states(glossary.network, ["paw", "an ear"])
    sizes = {name: {0: "texts", 1: "tokens"} for name in ("states", "mask")}
    path = str(tmp_path / "reader.onnx")
    torch.onnx.export(glossary.reader, example, path, input_names=list(sizes), dynamic_axes=sizes, dynamo=False)
    states, mask = glossary.token_states(glossary.network, ["a", "tip of the tail", "left eyeball"])
    [logits] = onnxruntime.InferenceSession(path).run(None, {"states": states.numpy(), "mask": mask.numpy()})
    torch.testing.assert_close(torch.from_numpy(logits), glossary.reader(states, mask), atol=1e-4, rtol=1e-4)


def write_vision_model(folder, text_encoder):
    """A model whose glossary was never trained. One tensor stands for the rest of it."""
    model = dict(type="OpenVocabPoseEstimator", text_encoder=text_encoder)
    state = {f"text_encoder.{key}": tensor for key, tensor in MODELS.build(text_encoder).state_dict().items()}
    config = dict(model=model, test_dataloader=dict(dataset=dict(pipeline=[])))
    write_model(folder, StoredModel(config, state | {"head.weight": torch.ones(2)}))
    return folder


def test_packing_puts_the_words_into_a_model(glossary, words, clip, script, tmp_path):
    vision = write_vision_model(tmp_path / "vision", glossary_config(clip) | dict(reader_layers=2))
    script("tools/pack_model.py", vision, "--words", words, "--out", tmp_path / "packed")
    stored = read_model(tmp_path / "packed")
    packed = MODELS.build(stored.config["model"]["text_encoder"])
    packed.load_state_dict(glossary_state(stored.state))
    assert torch.equal(packed(["muzzle"]), glossary(["muzzle"]))
    assert stored.state["head.weight"].tolist() == [1, 1]


def test_packing_refuses_what_does_not_fit(words, clip, script, tmp_path):
    other_names = write_vision_model(tmp_path / "names", glossary_config(clip, [*NAMES, "tail"]))
    other_order = write_vision_model(tmp_path / "order", glossary_config(clip, NAMES[::-1]))
    no_glossary = write_vision_model(tmp_path / "plain", dict(type="TextEncoder", name=str(clip)))
    untrained = torch.load(words, weights_only=True)
    untrained["state_dict"]["text_encoder.is_trained"].fill_(False)
    torch.save(untrained, tmp_path / "untrained.pth")
    for model, checkpoint, message in [
        (other_names, words, "only one has 'tail'"),
        (other_order, words, "order differs"),
        (no_glossary, words, "is no Glossary"),
        (other_names, tmp_path / "untrained.pth", "holds no trained glossary"),
        (other_names, other_names / "config.json", "is damaged"),
        (other_names, tmp_path / "gone.pth", "is missing"),
    ]:
        with pytest.raises(SystemExit, match=message):
            script("tools/pack_model.py", model, "--words", checkpoint, "--out", tmp_path / "packed")
    assert not (tmp_path / "packed").exists()
