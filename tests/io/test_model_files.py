import json
import pickle
import re
import shutil
from functools import reduce
from pathlib import Path

import pytest
import torch
from mmengine import Config
from mmpose.apis import MMPoseInferencer, init_model
from mmpose.registry import MODELS

import toy
from ovkd_mmpose import InputError, Predictor, model_files
from ovkd_mmpose.io.model_files import SHIPPED_MODELS, read_model
from ovkd_mmpose.io.stored_config import ConfigReader

V1 = toy.ROOT / "tests/stored/v1"


@pytest.fixture
def changed(tmp_path, monkeypatch):
    """Makes a copy of a tiny adapted model, with its encoders inside it, and with some settings changed."""
    monkeypatch.chdir(tmp_path)

    def copy(settings):
        folder = shutil.copytree(V1 / "adapted", tmp_path / "model")
        for encoder in ("clip", "dinov2"):
            shutil.copytree(V1 / encoder, folder / encoder)
        config = toy.read(folder / "config.json")
        for key, value in settings.items():
            *parents, last = key.split("/")
            reduce(dict.get, parents, config)[last] = value
        (folder / "config.json").write_text(json.dumps(config))
        return folder

    return copy


def test_a_checkpoints_config_is_read_as_mmengine_reads_it(monkeypatch):
    monkeypatch.chdir(V1)
    text = torch.load("kdsm.pth", weights_only=True)["meta"]["cfg"]
    assert read_model("kdsm.pth").config == Config.fromstring(text, ".py").to_dict()


@pytest.mark.parametrize(
    "line", ["x = open('{}', 'w')", "model = dict(type='builtins.open', file='{}', mode='w')"], ids=["call", "type"]
)
def test_code_in_a_checkpoints_config_is_not_run(line, tmp_path):
    checkpoint = torch.load(V1 / "kdsm.pth", weights_only=True)
    checkpoint["meta"]["cfg"] += line.format(tmp_path / "ran")
    torch.save(checkpoint, tmp_path / "odd.pth")
    with pytest.raises(InputError):
        Predictor(tmp_path / "odd.pth")
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("metainfo", {"from_file": "mine.py"}, "bare words"),
        ("backbone", {"type": "mmpretrain.HuggingFaceClassifier", "model_name": "mine"}, "no component"),
        ("backbone/backbone/type", "mmpretrain.TIMMBackbone", "no component"),
        ("backbone/backbone", {"type": "ViPNAS_MobileNetV3", "act": ["mine.Layer"]}, "bare words"),
        ("backbone/backbone", {"type": "ResNet", "norm_cfg": {"type": "mine.BN"}}, "no component"),
        ("head/neck/type", "Mine", "no component"),
        ("head/neck/_scope_", "mine", "no component"),
        ("test_cfg", {"_scope_": "mine"}, "order to mmengine"),
        ("head/neck/num_layers", "many", "valid integer"),
        ("head/neck/layers", 2, "TokenNeck doesn't take"),
    ],
)
def test_a_setting_that_is_no_plain_value_of_its_component_is_refused(key, value, cause, changed):
    folder = changed({f"model/{key}": value})
    for load in (model_files, Predictor):
        with pytest.raises(InputError, match=f"its config has .*{cause}"):
            load(folder)


@pytest.mark.parametrize(
    "settings",
    [
        {"{{$UNSET:_base_}}": ["mine.py"]},
        {"_base_": ["mine.py"]},
        {"custom_imports": {"imports": ["mine"]}},
        {"default_scope": "mine", "dataset_type": "mine.Data", "visualizer/type": "mine.Drawing"},
        {"train_dataloader/dataset/metainfo": {"{{$UNSET:from_file}}": "model/mine.py"}},
    ],
)
def test_mmpose_gets_nothing_of_a_folders_config_but_the_model_and_its_crops(settings, changed, monkeypatch):
    folder = changed(settings)
    (folder / "mine.py").write_text("open('ran', 'w').close()")
    monkeypatch.syspath_prepend(folder)
    model = init_model(*model_files(folder), device="cpu")
    MMPoseInferencer(*model_files(folder), device="cpu", det_model="whole_image")
    assert "mine" not in model.cfg.pretty_text
    assert not Path("ran").exists()


def test_weights_at_an_address_are_not_fetched_until_the_user_has_saved_them(changed):
    with toy.web_server() as server:
        folder = changed({"model/backbone/weights": f"{server.address}/net.safetensors"})
        for load in (model_files, Predictor):
            with pytest.raises(InputError, match=r"save its file as .*pretrained.net\.safetensors"):
                load(folder)
        (folder / "pretrained").mkdir()
        (folder / "dinov2/model.safetensors").rename(folder / "pretrained/net.safetensors")
        assert Predictor(folder, "cpu").taught_species == "cat"
    assert server.requests == []


def test_where_training_started_from_is_left_out(changed):
    start = {"type": "Pretrained", "checkpoint": "start.pth"}
    assert "init_cfg" not in read_model(changed({"model/init_cfg": start})).config["model"]


def test_a_backbones_file_is_read_as_plain_tensors_whatever_the_environment_says(changed, monkeypatch):
    class Toucher:
        def __reduce__(self):
            return open, ("ran", "w")

    folder = changed({"model/backbone/weights": "net.pth"})
    (folder / "net.pth").write_bytes(pickle.dumps(Toucher(), protocol=2))
    monkeypatch.setenv("TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD", "1")
    with pytest.raises(InputError, match="more than weights"):
        Predictor(folder, "cpu")
    assert not Path("ran").exists()


def test_the_model_of_every_config_can_be_read_back_unchanged(tmp_path):
    reader = ConfigReader(tmp_path)
    paths = [path for path in (toy.ROOT / "configs").rglob("*.py") if path.parent.name != "_base_"]
    for path in paths:
        if not re.search(r"split[2-5]|ak_P[23]|words", path.name):  # these change only the data, or see no picture
            config = Config.fromfile(path).to_dict()
            config["model"]["backbone"].pop("init_cfg", None)
            for component in (config["model"], *config["test_dataloader"]["dataset"]["pipeline"]):
                assert json.loads(json.dumps(reader.component(component, path.name))) == json.loads(
                    json.dumps(component)
                )


def test_a_component_that_the_program_registered_is_its_own_business(tmp_path, monkeypatch):
    monkeypatch.setitem(MODELS.module_dict, "LabNeck", type("LabNeck", (), {}))
    neck = {"type": "LabNeck", "table": "rigs/left.csv", "norm": {"type": "BN"}}
    assert ConfigReader(tmp_path).component(neck, "neck") == neck


def test_a_hub_that_cannot_be_reached_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    with pytest.raises(InputError, match="from the Hugging Face Hub") as caught:
        Predictor()
    assert "\n" not in str(caught.value)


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
    recipe.optim_wrapper.type = "CpuAmpOptimWrapper"  # the documented lines have --amp
    shipped = toy.read(Path(files.weights).with_name("config.json"))
    assert [len(shipped["model"][part].pop("revision")) for part in ("backbone", "text_encoder")] == [40, 40]
    assert len(shipped["model"]["head"]["decoder"].pop("calibration")) == 2
    for key in ("model", "train_dataloader", "test_dataloader", "train_cfg", "optim_wrapper", "param_scheduler"):
        assert shipped[key] == json.loads(json.dumps(recipe.to_dict()[key])), key
    files = {source["ann_file"] for source in shipped["train_dataloader"]["dataset"]["sources"].values()}
    assert files == {"wild/train.json", "lab/train.json", "zoo/train.json"}
