import sys
import zipfile

import pytest
from hatchling.builders.wheel import WheelBuilder

import toy


def test_mim_trains_and_tests_from_a_wheel_outside_the_checkout(dots, clip, tmp_path):
    (wheel,) = WheelBuilder(str(toy.ROOT)).build(directory=str(tmp_path), versions=["standard"])
    site = tmp_path / "site"
    zipfile.ZipFile(wheel).extractall(site)
    for needed in (
        "weights/ovkd-small/model.safetensors",
        "weights/MODEL_CARD.md",
        "io/cat.jpg",
        "vocabulary/kinds.yaml",
        "vocabulary/skeletons.yaml",
    ):
        assert (site / "ovkd_mmpose" / needed).read_bytes() == (toy.ROOT / "ovkd_mmpose" / needed).read_bytes()
    options = [
        *("--data-root", dots, "--cfg-options", f"model.text_encoder.name={clip}", "train_cfg.max_epochs=1"),
        *("model.backbone.init_cfg=None", "model.backbone.depth=18", "model.head.in_channels=512"),
        *("train_dataloader.dataset.ann_file=train.json", "test_dataloader.dataset.ann_file=test.json"),
        *("train_dataloader.sampler.epoch_size=4", "test_dataloader.dataset.indices=3"),
        *("train_dataloader.num_workers=1", "test_dataloader.num_workers=0"),
    ]

    def mim(command, *arguments):
        config = "configs/kdsm_r50_mp78_split1.py"
        words = [sys.executable, "-m", "mim", command, "ovkd_mmpose", config, *arguments, *options]
        return toy.run(*words, cwd=tmp_path, PYTHONPATH=str(site)).stdout

    assert str(site / "ovkd_mmpose/.mim/tools/train.py") in mim("train")
    work_dir = tmp_path / "work_dirs/kdsm_r50_mp78_split1"
    mim("test", "--checkpoint", work_dir / "epoch_1.pth")
    overall = toy.read(work_dir / "test.scores.json")["overall"]
    assert overall["instances"] == 3
    assert overall["scores"]["EPE"] == pytest.approx(59 * overall["scores"]["NME"])
