"""What earlier versions wrote must keep opening. Add a folder for each new format; never rewrite one."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import torch
from mmengine import Config
from mmpose.apis import inference_topdown, init_model
from safetensors.torch import load_file, save_file

import toy
from ovkd_mmpose import InputError, Poses, Predictor, read_poses, set_prompts
from ovkd_mmpose.evaluation.report import read_report

V1 = Path(__file__).parent / "v1"


@pytest.fixture
def model(monkeypatch):
    monkeypatch.chdir(V1)  # its text encoder is the folder "clip"
    config = Config.fromstring(torch.load("kdsm.pth", weights_only=True)["meta"]["cfg"], ".py")
    return init_model(config, "kdsm.pth", device="cpu")


def test_a_version_1_checkpoint_predicts_what_it_did(model):
    set_prompts(model, species="cat", keypoints=toy.SKELETONS["cat"])
    found = inference_topdown(model, "cat.png", [[14, 8, 74, 64]])[0].pred_instances.keypoints[0]
    then = np.reshape(toy.read("test.keypoints.json")[0]["keypoints"], (-1, 3))[:, :2]
    np.testing.assert_allclose(found, then, atol=0.05)


@pytest.mark.parametrize("stored", ["kdsm.pth", "folder", "exported"])
def test_version_1_models_give_the_stored_version_1_result(stored, monkeypatch):
    monkeypatch.chdir(V1)
    then = Poses.load("cat.json")
    now = Predictor(stored, device="cpu").predict("cat.png", then.species, then.names, then.boxes)
    np.testing.assert_allclose(now.keypoints, then.keypoints, atol=0.05)
    np.testing.assert_allclose(now.scores, then.scores, atol=1e-3)


@pytest.mark.parametrize(("stored", "result"), [("ppap", "ppap.json"), ("adapted", "adapted.json")])
def test_version_1_models_with_their_own_skeleton(stored, result, monkeypatch):
    monkeypatch.chdir(V1)
    then = Poses.load(result)
    now = Predictor(stored, device="cpu").predict("cat.png", then.species, boxes=then.boxes)
    assert now.names == then.names
    np.testing.assert_allclose(now.keypoints, then.keypoints, atol=0.05)


@pytest.mark.parametrize("stored", ["folder", "ppap", "adapted"])
def test_version_1_models_still_know_a_name_whose_code_they_took_for_a_side(stored, tmp_path, monkeypatch):
    """Version 0.1 filed "vein L1" as "left vein 1". Each takes the place of "left eye" in turn."""
    monkeypatch.chdir(V1)
    then, found = Poses.load("cat.json"), []
    for name in ("left vein 1", "vein L1"):
        folder = shutil.copytree(stored, tmp_path / name)
        (folder / "config.json").write_text((folder / "config.json").read_text().replace("left eye", name))
        state = load_file(folder / "model.safetensors")
        if "head._extra_state" in state:
            facts = bytes(state["head._extra_state"].tolist()).replace(b"left eye", b"left vein 1")
            state["head._extra_state"] = torch.tensor(list(facts), dtype=torch.uint8)
        save_file(state, folder / "model.safetensors")
        found.append(Predictor(folder, "cpu").predict("cat.png", "cat", ["nose", name], then.boxes).keypoints)
    np.testing.assert_allclose(*found, atol=1)


def test_a_version_1_video_result_opens_and_a_newer_one_is_refused(tmp_path):
    empty, seen = read_poses(V1 / "clip.jsonl")
    assert (len(empty), seen.frame, seen.time, seen.ids, seen.names) == (0, 1, 0.04, [0], ["nose"])
    np.testing.assert_allclose(seen.keypoints[0, 0], list(toy.cat_frames(2))[1][1], atol=12)
    (tmp_path / "a.jsonl").write_text((V1 / "clip.jsonl").read_text().replace('version": 1', 'version": 2'))
    with pytest.raises(InputError, match="format version 2"):
        read_poses(tmp_path / "a.jsonl")


def test_a_newer_result_is_refused(tmp_path):
    (tmp_path / "cat.json").write_text(json.dumps(toy.read(V1 / "cat.json") | {"format_version": 2}))
    with pytest.raises(InputError, match="format version 2"):
        Poses.load(tmp_path / "cat.json")


def test_a_newer_checkpoint_is_refused(model):
    newer = torch.tensor(list(json.dumps({"format_version": 2}).encode()), dtype=torch.uint8)
    with pytest.raises(InputError, match="format version 2"):
        model.load_state_dict(model.state_dict() | {"_extra_state": newer})


def test_a_version_1_scores_file_opens():
    assert read_report(V1 / "test.scores.json")["overall"]["scores"]["PCK@0.2"] == 1
