import runpy
import shutil
import sys
from types import SimpleNamespace

import pytest
from mmengine.registry import init_default_scope
from mmengine.runner import Runner

import ovkd_mmpose
import toy
from ovkd_mmpose import Predictor, cli
from ovkd_mmpose.io.images import SAMPLE_PHOTO, read_image


@pytest.fixture(autouse=True)
def _mmpose_scope():
    init_default_scope("mmpose")


@pytest.fixture(scope="session")
def clip(tmp_path_factory):
    return toy.write_tiny_clip(tmp_path_factory.mktemp("clip"))


@pytest.fixture(scope="session")
def dots(tmp_path_factory):
    """Cats, hens and dogs to train on. The test file has an odd size, and cows too."""
    folder = tmp_path_factory.mktemp("dots")
    toy.write_dots(folder, "train.json", ["cat", "hen", "dog"], per_species=32, seed=1)
    toy.write_dots(folder, "test.json", ["cat", "hen", "cow"], per_species=7, seed=2)
    return folder


@pytest.fixture(scope="session")
def trained(tmp_path_factory, dots, clip):
    """A KDSM that has learned the dots."""
    cfg = toy.toy_config(dots, clip, **{"train_cfg.max_epochs": 30, "default_hooks.checkpoint.interval": 30})
    return _train(cfg, tmp_path_factory.mktemp("trained"))


@pytest.fixture(scope="session")
def trained_ppap(tmp_path_factory, dots, clip):
    cfg = toy.ppap_config(dots, clip, **{"train_cfg.max_epochs": 12, "default_hooks.checkpoint.interval": 12})
    return _train(cfg, tmp_path_factory.mktemp("ppap"))


def _train(cfg, folder):
    cfg.work_dir = str(folder)
    cfg.dump(folder / "toy.py")
    runner = Runner.from_cfg(cfg)
    runner.train()
    checkpoint = folder / f"epoch_{cfg.train_cfg.max_epochs}.pth"
    return SimpleNamespace(config=str(folder / "toy.py"), checkpoint=str(checkpoint), metrics=runner.test())


@pytest.fixture(scope="session")
def dinov2(tmp_path_factory):
    return toy.write_tiny_dinov2(tmp_path_factory.mktemp("dinov2"))


@pytest.fixture(scope="session")
def small():
    """The shipped default, with its encoders from the hub."""
    return ovkd_mmpose.Predictor(device="cpu")


@pytest.fixture(scope="session")
def cat():
    return read_image(SAMPLE_PHOTO)


@pytest.fixture
def ovkd(small, tmp_path, monkeypatch):
    """The command, in a folder with photos/cat.jpg. The default model is loaded only once."""

    def predictor(model="ovkd-small", device=None, **options):
        return small if model == "ovkd-small" and not any(options.values()) else Predictor(model, device, **options)

    for module in (ovkd_mmpose, cli.options):
        monkeypatch.setattr(module, "Predictor", predictor)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "photos").mkdir()
    shutil.copy(SAMPLE_PHOTO, "photos/cat.jpg")
    return lambda line, *words: cli.main([*line.split(), *words])


@pytest.fixture(scope="session")
def adapted(tmp_path_factory):
    """ovkd-small, taught two odd names on five frames of the drifting cat."""
    folder = tmp_path_factory.mktemp("adapted")
    labels = ovkd_mmpose.read_labels(toy.write_deeplabcut(folder / "project", 5), "cat")
    accuracy = ovkd_mmpose.adapt(labels, folder / "model", effort=0.15)
    return SimpleNamespace(folder=folder / "model", accuracy=accuracy, predictor=Predictor(folder / "model"))


@pytest.fixture(scope="session")
def exported(tmp_path_factory):
    """ovkd-small in int8, with three prompts baked in."""
    folder = tmp_path_factory.mktemp("exported") / "model"
    cli.main(["export", "--species=cat", f"--keypoints={','.join(toy.CAT)}", "--bake", "--int8", f"--out={folder}"])
    return folder


@pytest.fixture
def script(monkeypatch):
    """Run one of the project's scripts in this process, which saves importing torch again."""

    def run(path, *arguments):
        monkeypatch.setattr(sys, "argv", [path, *map(str, arguments)])
        runpy.run_path(str(toy.ROOT / path), run_name="__main__")

    return run
