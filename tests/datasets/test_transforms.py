import numpy as np
import pytest
from mmengine.dataset import Compose
from mmpose.registry import KEYPOINT_CODECS

import toy
from ovkd_mmpose import InputError
from ovkd_mmpose.datasets import OpenVocabDataset

START = [dict(type="LoadImage"), dict(type="GetBBoxCenterScale")]
FLIP = dict(type="RandomPromptFlip", prob=1)
CROP = [
    dict(type="TopdownAffine", input_size=(64, 64), use_udp=True),
    dict(type="GenerateTarget", encoder=toy.CODEC),
    dict(type="GeneratePrompts"),
    dict(type="PackPromptInputs"),
]


@pytest.fixture
def cat(dots):
    dataset = OpenVocabDataset("test.json", data_root=str(dots), data_prefix=dict(img="images"))
    return lambda **changes: dataset.get_data_info(0) | changes


def test_a_flip_mirrors_the_crop_exactly_and_swaps_the_words(cat):
    plain, flipped = Compose([*START, *CROP])(cat()), Compose([*START, FLIP, *CROP])(cat())
    assert flipped["data_samples"].prompts.names == ("nose", "right eye", "left eye", "tail")
    assert (flipped["inputs"].flip(-1).int() - plain["inputs"].int()).abs().max() <= 8
    np.testing.assert_allclose(
        flipped["data_samples"].gt_fields.heatmaps.flip(-1),
        plain["data_samples"].gt_fields.heatmaps,
        atol=0.012,
    )


def test_targets_sit_on_their_dots_after_flip_and_rotation(cat):
    np.random.seed(0)
    jitter = dict(type="RandomBBoxTransform", scale_factor=(1.1, 1.2), shift_prob=0, rotate_prob=1.0)
    packed = Compose([*START, FLIP, jitter, *CROP])(cat())
    points, _ = KEYPOINT_CODECS.build(toy.CODEC).decode(packed["data_samples"].gt_fields.heatmaps.numpy())
    for (x, y), name in zip((points[0] * 63 / 64).round().astype(int), toy.SKELETONS["cat"], strict=True):
        assert tuple(packed["inputs"][:, y, x].tolist()) == toy.COLORS[name]


def test_a_skeleton_with_a_name_of_unknown_side_is_not_flipped(cat):
    names = ("marker3", "left eye", "right eye", "tail")
    results = Compose([*START, FLIP])(cat(keypoint_names=names))
    assert (results["flip"], results["keypoint_names"]) == (False, names)
    np.testing.assert_equal(results["keypoints"], cat()["keypoints"])


def test_a_flip_after_the_prompts_is_refused(cat):
    with pytest.raises(InputError, match="before GeneratePrompts"):
        Compose([*START, dict(type="GeneratePrompts"), FLIP])(cat())


@pytest.mark.parametrize(("num_views", "expected"), [(3, 3), ({"mammal": 2}, 2), ({"bird": 5}, 1)])
def test_fixed_views_repeat(cat, num_views, expected):
    np.random.seed(0)
    views = dict(type="FixedViews", num_views=num_views, transforms=[dict(type="RandomBBoxTransform")])
    pipeline = Compose([*START, views, *CROP])
    assert len({pipeline(cat())["inputs"].numpy().tobytes() for _ in range(40)}) == expected
