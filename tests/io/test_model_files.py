import json
import shutil
from functools import reduce
from pathlib import Path

import pytest
import torch
from mmengine import Config

import toy
from ovkd_mmpose import InputError, Predictor, model_files
from ovkd_mmpose.io.model_files import SHIPPED_MODELS, read_model, stock_embeddings
from ovkd_mmpose.vocabulary.skeletons import named_skeletons


def test_a_checkpoints_config_is_read_as_mmengine_reads_it(trained):
    text = torch.load(trained.checkpoint, weights_only=True)["meta"]["cfg"]
    assert read_model(trained.checkpoint).config == Config.fromstring(text, ".py").to_dict()


@pytest.mark.parametrize(
    "line", ["x = open('{}', 'w')", "model = dict(type='builtins.open', file='{}', mode='w')"], ids=["call", "type"]
)
def test_code_in_a_checkpoints_config_is_not_run(line, trained, tmp_path):
    checkpoint = torch.load(trained.checkpoint, weights_only=True)
    checkpoint["meta"]["cfg"] += line.format(tmp_path / "ran")
    torch.save(checkpoint, tmp_path / "odd.pth")
    with pytest.raises(InputError):
        Predictor(tmp_path / "odd.pth")
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("model.metainfo", {"from_file": "mine.py"}),
        ("model.backbone", {"type": "mmpretrain.HuggingFaceClassifier", "model_name": ".", "trust_remote_code": True}),
        ("model.backbone.backbone.type", "mmpretrain.TIMMBackbone"),
        ("model.neck.type", "Mine"),
        ("model.neck._scope_", "mine"),
        ("_base_", "mine.py"),
        ("custom_imports", {"imports": ["mine"]}),
    ],
)
def test_a_folder_that_names_code_is_refused(key, value, tmp_path):
    shutil.copytree(Path(model_files().config).parent, tmp_path / "m")
    config = toy.read(tmp_path / "m/config.json")
    *parents, last = key.split(".")
    reduce(dict.get, parents, config)[last] = value
    (tmp_path / "m/config.json").write_text(json.dumps(config))
    for load in (model_files, Predictor)[: 1 + key.startswith("model")]:
        with pytest.raises(InputError, match="its config"):
            load(tmp_path / "m")


def test_a_hub_that_cannot_be_reached_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    with pytest.raises(InputError, match="from the Hugging Face Hub") as caught:
        Predictor()
    assert "\n" not in str(caught.value)


def test_the_stock_embeddings_are_the_text_encoders_and_spare_loading_it(cat):
    predictor = Predictor(device="cpu")
    encoder = predictor.model.estimator.text_encoder
    for skeleton in named_skeletons():
        predictor.predict(cat, "cat", boxes=[toy.CAT_BOX], skeleton=skeleton)
    assert not encoder._loaded
    stock = stock_embeddings(encoder.name, encoder.revision)
    torch.testing.assert_close(
        torch.stack([*stock.values()]), encoder._encode(encoder.network, [*stock]), atol=1e-3, rtol=0
    )


def test_unknown_damaged_and_newer_models_are_named(tmp_path):
    (tmp_path / "cut.pth").write_bytes(b"PK\x03\x04")
    (tmp_path / "config.json").write_text('{"format_version": 2}')
    for model, message in [
        ("ovkd-smal", "ovkd-small, ovkd-base"),
        (tmp_path / "cut.pth", "damaged"),
        (tmp_path, "version 2"),
    ]:
        with pytest.raises(InputError, match=message):
            Predictor(model)


@pytest.mark.parametrize("name", SHIPPED_MODELS)
def test_shipped_models_are_small_and_were_trained_by_their_config(name):
    files = model_files(name)
    assert Path(files.weights).stat().st_size < 15e6
    recipe = Config.fromfile(toy.ROOT / f"configs/shipped/{name.replace('-', '_')}.py")
    shipped = toy.read(files.config)
    assert [len(shipped["model"][part].pop("revision")) for part in ("backbone", "text_encoder")] == [40, 40]
    for key in ("model", "train_dataloader", "test_dataloader", "train_cfg", "optim_wrapper", "param_scheduler"):
        assert shipped[key] == json.loads(json.dumps(recipe.to_dict()[key])), key
    assert shipped["train_dataloader"]["dataset"]["ann_file"] == "train.json"
