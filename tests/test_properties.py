"""Invariants, on seeded random inputs."""

import numpy as np
import pytest
from mmengine import Config
from mmengine.dataset import Compose
from mmpose.registry import KEYPOINT_CODECS

import toy
from ovkd_mmpose import Poses
from ovkd_mmpose.vocabulary import mirror_name, normalize_name
from ovkd_mmpose.vocabulary.lexicon import KNOWN

CONFIGS = ["shipped/ovkd_small", "zoo/kdsm_r50_zoo", "zoo/kdsm_dinov2s_zoo", "birds/ppap_dinov2s_birds"]
CONFIGS += ["kdsm_r50_mp78_split1", "ppap_vitb_ap10k"]


@pytest.mark.parametrize("flip", [0.0, 1.0])
@pytest.mark.parametrize("config", CONFIGS)
def test_points_survive_crop_flip_and_decoding_without_bias(config, flip):
    cfg = Config.fromfile(toy.ROOT / f"configs/{config}.py")
    codec = cfg.model.head.decoder
    affine = next(step for step in cfg.test_dataloader.dataset.pipeline if step["type"].endswith("Affine"))
    steps = [dict(type="GetBBoxCenterScale"), dict(type="RandomPromptFlip", prob=flip), affine]
    pipeline = Compose([*steps, dict(type="GenerateTarget", encoder=codec)])
    rng, errors = np.random.default_rng(0), []
    for _ in range(400):
        height, width = rng.integers(100, 300, 2)
        start, sides = rng.uniform(-10, 60, 2), rng.uniform(40, 150, 2)  # some reach past the picture's corner
        point = start + sides * rng.uniform(0.1, 0.9, (1, 1, 2))
        animal = dict(
            bbox=np.append(start, start + sides)[None], keypoints=point.copy(), keypoints_visible=np.ones((1, 1))
        )
        crop = pipeline(
            dict(animal, img=np.zeros((height, width, 3), np.uint8), img_shape=(height, width), keypoint_names=["nose"])
        )
        found = KEYPOINT_CODECS.build(codec).decode(crop["heatmaps"])[0]
        found = (found / codec.input_size - 0.5) * crop["input_scale"] + crop["input_center"]
        errors.append(((width - 1, 0) + found * (-1, 1) if flip else found) - point)
    rounds = codec.type == "MSRAHeatmap"  # the papers' codec puts a point on its nearest cell
    assert np.abs(np.mean(errors, axis=0)).max() < (0.15 if rounds else 0.05)
    assert np.abs(np.mean(np.abs(errors), axis=0)).max() < (1 if rounds else 0.1)
    assert rounds or np.abs(errors).max() < 0.5


def test_mirroring_twice_is_the_identity():
    rng, words = np.random.default_rng(0), [*sorted(KNOWN), *["left", "Right", "L", "R", "of", "2", "xq"] * 20]
    for _ in range(3000):
        name = rng.choice([" ", "_", "-"]).join(rng.choice(words, rng.integers(1, 5)))
        assert mirror_name(mirror_name(name)) == normalize_name(name) == normalize_name(normalize_name(name)), name


def test_batching_and_prompt_order_change_nothing(small, cat):
    rng, names = np.random.default_rng(0), np.array([*toy.CAT, "chin", "left ear base", "forehead"])
    corners = rng.uniform(-20, 120, (4, 2))
    boxes = np.hstack([corners, corners + rng.uniform(150, 350, (4, 2))])
    together = small.predict(cat, "cat", names.tolist(), boxes)
    for index, box in enumerate(boxes):
        order = rng.permutation(len(names))[: rng.integers(1, len(names))]
        alone = small.predict(cat, "cat", names[order].tolist(), [box])
        np.testing.assert_allclose(alone.keypoints[0], together.keypoints[index, order], atol=0.01)


def test_results_survive_their_file(tmp_path):
    rng = np.random.default_rng(0)
    for animals, count in rng.integers((0, 1), (4, 6), (20, 2)):
        names = ["".join(rng.choice(list('aé"\\\n=,語'), 5)) for _ in range(count)]
        values = (rng.normal(0, 999, (animals, count, 2)), rng.random((animals, count)), rng.random((animals, 4)))
        poses = Poses("猫", names, *values, edges=((0, int(count) - 1),), spreads=rng.random((animals, count)))
        poses.save(tmp_path / "a.json")
        read = Poses.load(tmp_path / "a.json")
        assert (read.header(), read.record()) == (poses.header(), poses.record())
        np.testing.assert_allclose(read.keypoints, poses.keypoints, atol=0.006)
