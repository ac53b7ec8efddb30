from collections import Counter

import cv2
import numpy as np
import pytest

from ovkd_mmpose.datasets import OpenVocabDataset, RandomFraming, RandomLook, RepeatSampler, StretchedAffine


def sample(zoom=1):
    """A white blob at a known place, within a wide box."""
    point = np.array([131.0, 87.0]) * zoom
    image = np.zeros((200 * zoom, 300 * zoom, 3), np.uint8)
    cv2.circle(image, point.astype(int).tolist(), 9 * zoom, (255, 255, 255), -1)
    return dict(
        img=image,
        keypoints=point[None, None].astype(np.float32),
        keypoints_visible=np.ones((1, 1)),
        bbox_center=np.array([[150.0, 100.0]]) * zoom,
        bbox_scale=np.array([[120.0, 60.0]]) * zoom,
        supercategory="blob",
    )


def centroid(image):
    moments = cv2.moments(image[..., 0].astype(np.float32))
    return np.array([moments["m10"], moments["m01"]]) / moments["m00"]


@pytest.mark.parametrize("zoom", [1, 3, 14])
def test_a_crop_moves_pixels_and_points_alike_and_mmpose_can_undo_it(zoom):
    source = sample(zoom)
    crop = StretchedAffine((84, 84))(dict(source))
    point = crop["transformed_keypoints"][0, 0]
    np.testing.assert_allclose(centroid(crop["img"]), point, atol=0.1)
    np.testing.assert_allclose(crop["input_scale"], np.array([120, 80]) * zoom)  # stretched by 1.5, not by 2
    back = point / crop["input_size"] * crop["input_scale"] + crop["input_center"] - crop["input_scale"] / 2
    np.testing.assert_allclose(back, source["keypoints"][0, 0], atol=1e-2)


def test_fine_detail_in_a_large_photo_is_averaged():
    source = sample(zoom=10)
    source["img"] = np.random.default_rng(0).integers(256, size=source["img"].shape, dtype=np.uint8)
    assert StretchedAffine((84, 84))(source)["img"].std() < 10


def test_random_framings_keep_the_point_on_its_pixels_and_in_the_box():
    np.random.seed(0)
    for _ in range(30):
        crop = RandomFraming(padding=1.3, turn=0.7, input_size=(84, 84))(sample())
        point = crop["transformed_keypoints"][0, 0]
        np.testing.assert_allclose(centroid(crop["img"]), point, atol=0.15)
        assert (crop["animal_box"][:2] < point / 84).all()
        assert (crop["animal_box"][2:] > point / 84).all()


def test_wide_views_shrink_the_box_and_empty_ones_have_none():
    np.random.seed(0)
    wide = [RandomFraming(1.1, far={"blob": 1}, input_size=(84, 84))(sample())["animal_box"] for _ in range(30)]
    assert 0.25 < np.mean([max(box[2:] - box[:2]) for box in wide]) < 0.6
    empty = RandomFraming(1.1, empty={"cat": 0, "other": 1}, input_size=(84, 84))(sample())
    assert np.isnan(empty["animal_box"]).all()
    assert (empty["transformed_keypoints"] < 0).all()


def test_a_negative_is_dark_on_pale():
    image = RandomLook(negative=1)(sample())["img"]
    assert image[87, 131, 0] < 80 < 175 < image[0, 0, 0]


def test_instances_are_repeated_by_category_then_supercategory(dots):
    dataset = OpenVocabDataset("test.json", data_root=str(dots), data_prefix=dict(img="images"))
    sampler = RepeatSampler(dataset, {"1": 5, "mammal": 2}, seed=0)
    assert Counter(dataset[index]["species"] for index in sampler) == dict(cat=35, cow=14, hen=7)
    first = list(sampler)
    sampler.set_epoch(1)
    assert len(first) == len(sampler)
    assert first != list(sampler)
