import json
from pathlib import Path

import pytest
import torch
from mmengine import Config

import toy
from ovkd_mmpose import InputError, Predictor, model_files
from ovkd_mmpose.io.model_files import SHIPPED_MODELS, read_model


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
