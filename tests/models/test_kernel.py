import numpy as np
import pytest
import torch
from mmengine.runner import Runner

import toy
from ovkd_mmpose import Predictor
from ovkd_mmpose.datasets.crops import NOWHERE
from ovkd_mmpose.models import KernelHead, ProbabilityMap
from ovkd_mmpose.models.finder import AnimalFinder
from ovkd_mmpose.models.heads.kernel import KernelCodes

CODEC = dict(input_size=(196, 140), heatmap_size=(28, 20), sigma=0.7, radius=0.1)


def encode(points):
    return ProbabilityMap(**CODEC).encode(np.array([points]), np.ones((1, len(points))))["heatmaps"]


def test_points_survive_the_codec_without_bias():
    points = np.random.default_rng(0).uniform([20, 20], [175, 120], (300, 2))
    found, scores = ProbabilityMap(**CODEC).decode(encode(points))
    assert np.abs(found[0] - points).max() < 0.3
    assert np.abs((found[0] - points).mean(axis=0)).max() < 0.03
    assert scores.min() > 0.99


def test_a_point_outside_the_crop_has_an_empty_map_and_scores_zero():
    maps = encode([(0, 0), (195, 139), (-2, 50), (50, 141), NOWHERE])
    np.testing.assert_allclose(maps.sum(axis=(1, 2)), [1, 1, 0, 0, 0], atol=1e-5)
    found, scores = ProbabilityMap(**CODEC).decode(maps)
    assert np.isfinite(found).all()
    assert scores[0, 2:].tolist() == [0, 0, 0]


def test_a_score_is_the_probability_near_the_likelier_of_two_places():
    first, second = encode([(50, 50), (150, 90)])
    found, scores = ProbabilityMap(**CODEC).decode((0.3 * first + 0.5 * second)[None])
    np.testing.assert_allclose(found[0, 0], (150, 90), atol=0.3)
    assert scores[0, 0] == pytest.approx(0.5, abs=0.005)


def test_probabilities_sum_to_one_and_prompts_do_not_meet():
    head = KernelHead(in_channels=32, text_dim=8, decoder=dict(CODEC, type="ProbabilityMap")).eval()
    features, queries = torch.randn(2, 32, 10, 14), torch.randn(2, 5, 32)
    cells, absent = head(features, KernelCodes(queries))
    torch.testing.assert_close(cells.exp().sum(dim=(2, 3)) + absent.exp(), torch.ones(2, 5))
    torch.testing.assert_close(head(features[1:], KernelCodes(queries[1:, 3:4]))[0][0, 0], cells[1, 3])


def test_the_finder_learns_boxes_and_their_absence():
    torch.manual_seed(0)
    boxes = torch.tensor([[0.125, 0.5, 0.5, 0.875], [0.5, 0.125, 1.0, 0.375], [torch.nan] * 4])
    features, finder = torch.randn(3, 64, 8, 8), AnimalFinder(64)
    optimizer = torch.optim.Adam(finder.parameters(), 1e-2)
    for _ in range(200):
        optimizer.zero_grad()
        finder.loss(features, boxes).backward()
        optimizer.step()
    found, chances = finder(features)
    torch.testing.assert_close(found[:2], boxes[:2], atol=0.04, rtol=0)
    assert chances.round().tolist() == [1, 1, 0]


def test_the_runner_trains_it_and_a_packed_folder_predicts_the_same(dots, clip, dinov2, tmp_path, script):
    cfg = toy.kernel_config(dots, clip, dinov2)
    cfg.work_dir, cfg.model.feature_cache = str(tmp_path), str(tmp_path / "cache")
    runner = Runner.from_cfg(cfg)
    before = {key: weight.clone() for key, weight in runner.model.named_parameters()}
    runner.train()
    assert [key for key, weight in runner.model.named_parameters() if torch.equal(weight, before[key])] == []
    assert runner.test()["PCK@0.2"] > 0.9
    assert 96 < len(list((tmp_path / "cache").rglob("*.safetensors"))) <= 4 * 96

    script("tools/pack_model.py", tmp_path / "epoch_4.pth", "--out", tmp_path / "packed")
    cow = toy.read(dots / "test.json")["annotations"][-1]
    asked = (dots / f"images/{cow['image_id']}.png", "cow", toy.SKELETONS["cow"], [[14, 8, 74, 64]])
    packed, checkpoint = (Predictor(tmp_path / name).predict(*asked) for name in ("packed", "epoch_4.pth"))
    np.testing.assert_array_equal(packed.keypoints, checkpoint.keypoints)
    np.testing.assert_allclose(packed.keypoints[0], np.reshape(cow["keypoints"], (-1, 3))[:, :2], atol=10)
    with pytest.raises(SystemExit, match="not empty"):
        script("tools/pack_model.py", tmp_path / "epoch_4.pth", "--out", tmp_path / "packed")
