import json
import shutil

import numpy as np
import pytest
import torch
from mmengine.runner import Runner

import toy
from ovkd_mmpose import InputError, Predictor, adapt, export, read_labels
from ovkd_mmpose.models import ExportedEstimator

BOXES = [[14, 8, 74, 64], [0, 20, 96, 60], [10, 0, 70, 72]]


@pytest.fixture(scope="module")
def tiny_adapted(tmp_path_factory, dots, clip, dinov2):
    folder = tmp_path_factory.mktemp("tiny")
    cfg = toy.kernel_config(dots, clip, dinov2)
    cfg.merge_from_dict({"work_dir": str(folder), "model.feature_cache": None, "model.backbone.int8": False})
    cfg.merge_from_dict({"train_cfg.max_epochs": 1, "train_dataloader.sampler.repeats.other": 1})
    Runner.from_cfg(cfg).train()
    adapt(read_labels(dots / "test.json"), folder / "adapted", folder / "epoch_1.pth", effort=0.1)
    return folder / "adapted"


@pytest.mark.parametrize("kind", ["trained", "trained_ppap", "tiny_adapted"])
def test_any_batch_and_any_prompts_are_within_a_tenth_of_a_pixel(kind, request, dots, tmp_path):
    model = getattr(request.getfixturevalue(kind), "checkpoint", None) or request.getfixturevalue(kind)
    export(tmp_path / "out", model, "cat", ["nose", "tail"])
    ours, theirs = Predictor(tmp_path / "out"), Predictor(model)
    theirs.model.estimator.backbone.bfloat16 = False
    many = list(toy.COLORS) + [f"point {number}" for number in range(12)] * (kind == "tiny_adapted")
    for names, boxes in ((["left eye"], BOXES[:1]), (many, BOXES)):
        found, expected = (one.predict(dots / "images/2000.png", "cat", names, boxes) for one in (ours, theirs))
        np.testing.assert_allclose(found.keypoints[:, :4], expected.keypoints[:, :4], atol=0.1)
        np.testing.assert_allclose(found.scores, expected.scores, atol=1e-3)
    assert str(toy.ROOT).encode() not in (tmp_path / "out/model.onnx").read_bytes()


def test_crops_in_threads_equal_crops_alone_and_pytorch_gets_its_threads_back(exported, cat):
    before = torch.get_num_threads()
    torch.set_num_threads(2)
    predictor, boxes = Predictor(exported), [toy.CAT_BOX, [9, 9, 200, 200], [90, 9, 400, 290]]
    together = predictor.predict(cat, "cat", boxes=boxes).keypoints
    alone = [predictor.predict(cat, "cat", boxes=[box]).keypoints[0] for box in boxes]
    after = torch.get_num_threads()
    torch.set_num_threads(before)
    assert after == 2
    np.testing.assert_allclose(together, alone, atol=0.01)


def test_an_export_that_differs_is_not_written(trained, tmp_path, monkeypatch):
    monkeypatch.setattr(
        ExportedEstimator, "_heatmaps", lambda _, __, prompts, ___: [torch.rand(len(p.names), 16, 16) for p in prompts]
    )
    monkeypatch.setattr("ovkd_mmpose.inference.exporting.write_graph", lambda *_: None)
    monkeypatch.setattr("ovkd_mmpose.models.exported.onnx_session", lambda *_: None)
    with pytest.raises(InputError, match="px from PyTorch's"):
        export(tmp_path / "out", trained.checkpoint, "cat", ["nose"])
    assert list(tmp_path.iterdir()) == []


def test_a_baked_int8_model_finds_the_cat_alone_and_lists_its_names(exported, cat):
    predictor = Predictor(exported)
    assert predictor.model.estimator.text_encoder is None and (exported / "model.onnx").stat().st_size < 35e6
    poses = predictor.predict(cat, "cat")
    assert poses.names == (exported / "keypoints.txt").read_text().splitlines() == list(toy.CAT)
    np.testing.assert_allclose(poses.keypoints[0], list(toy.CAT.values()), atol=toy.NEAR)
    together = predictor.predict(cat, "cat", ["R_eye"], [[9, 9, 200, 200], poses.boxes[0]])
    np.testing.assert_array_equal(together.keypoints[1, 0], poses.keypoints[0, 2])
    with pytest.raises(InputError, match="It knows: nose, left eye, right eye"):
        predictor.predict(cat, "cat", ["chin"])


def test_a_damaged_or_newer_folder_is_refused(exported, tmp_path):
    shutil.copytree(exported, tmp_path / "m", ignore=shutil.ignore_patterns("*.onnx"))
    (tmp_path / "m/model.onnx").write_text("no graph")
    with pytest.raises(InputError, match=r"model\.onnx is missing or damaged"):
        Predictor(tmp_path / "m")
    (tmp_path / "m/config.json").write_text(json.dumps(toy.read(exported / "config.json") | {"format_version": 2}))
    with pytest.raises(InputError, match="format version 2"):
        Predictor(tmp_path / "m")
