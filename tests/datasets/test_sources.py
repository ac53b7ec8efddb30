import json
from collections import Counter

import cv2
import numpy as np
import pytest

from ovkd_mmpose import InputError
from ovkd_mmpose.datasets import MixedSources, SourceSampler
from ovkd_mmpose.datasets.outlines import boxes_around, moved, outline_of
from ovkd_mmpose.datasets.sampler import of_category

DISCS = {"field/0.png": [(40, 50)], "field/1.png": [(30, 30), (90, 60)], "cage/2.png": [(70, 40)], "field/3.png": []}
BOXED = [dict(type="LoadImage"), dict(type="GetBBoxCenterScale", padding=1.0), dict(type="RandomPromptFlip")]


@pytest.fixture
def labels(tmp_path):
    """Each animal is a white disc, with its nose in the middle and its tail hidden. The last is a beetle."""
    names = dict(keypoints=["nose", "tail tip"], always_labelled=2)
    kinds = [dict(id=0, name="red fox", supercategory="mammal"), dict(id=1, name="beetle", supercategory="insect")]
    coco = dict(images=[], annotations=[], categories=[kind | names for kind in kinds])
    for number, (name, centres) in enumerate(DISCS.items()):
        image = np.zeros((90, 120, 3), np.uint8)
        for x, y in centres:
            cv2.circle(image, (x, y), 12, (255, 255, 255), -1)
            animal = dict(bbox=[x - 12, y - 12, 24, 24], keypoints=[x, y, 2, 0, 0, 0], view="above")
            coco["annotations"].append(dict(animal, id=x, image_id=number, category_id=int("cage" in name)))
        (tmp_path / name).parent.mkdir(exist_ok=True)
        cv2.imwrite(str(tmp_path / name), image)
        coco["images"].append(dict(id=number, file_name=name, width=120, height=90, all_boxed=True))
    (tmp_path / "labels.json").write_text(json.dumps(coco))
    return str(tmp_path / "labels.json")


def test_sources_are_drawn_by_their_weights(labels):
    dataset = MixedSources(
        dict(
            animals=dict(ann_file=labels, weight=6, balance=1),
            field=dict(ann_file=labels, weight=3, held_out=["cage"], photos="boxed"),
            empty=dict(ann_file=labels, weight=1, photos="empty"),
            unused=dict(ann_file="missing.json", weight=0),
        )
    )
    sampler = SourceSampler(dataset, epoch_size=100, seed=0)
    drawn = [dataset[index] for index in sampler]
    assert Counter((sample["source"], sample["kinds"]) for sample in drawn) == {
        ("animals", (("dog",),)): 10,
        ("animals", (("dog",), ("dog",))): 20,
        ("animals", (("insect",),)): 30,
        ("field", (("dog",),)): 10,
        ("field", (("dog",), ("dog",))): 20,
        ("empty", ()): 10,
    }
    assert {sample["hidden_names"] for sample in drawn if sample["source"] == "animals"} == {("tail tip",)}
    first = list(sampler)
    sampler.set_epoch(1)
    assert list(sampler) != first


def test_a_misspelt_folder_is_named(labels):
    with pytest.raises(InputError, match="'feild'"):
        MixedSources(dict(animals=dict(ann_file=labels, weight=1, folders=["feild"])))


def test_a_setting_goes_by_view_then_source_then_supercategory():
    setting = {"from above": 1, "lab": 2, "fish": 3, "other": 4}
    samples = [("above", "lab", "fish"), ("front", "lab", "fish"), (None, "wild", "fish"), (None, "wild", "bird")]
    keys = ("seen_from", "source", "supercategory")
    assert [of_category(setting, dict(zip(keys, sample, strict=True)), 0) for sample in samples] == [1, 2, 3, 4]


def test_an_outline_fills_its_box_and_still_fits_a_turned_animal():
    box, diagonal = np.array([0.0, 0, 100, 100]), np.array([[3.0, 3], [50, 50], [97, 97]])
    outline = outline_of(box, diagonal)
    np.testing.assert_allclose(boxes_around(outline), box)
    turned = boxes_around(moved(outline, cv2.getRotationMatrix2D((50, 50), 45, 1)))
    width, height = turned[2:] - turned[:2]
    assert width == pytest.approx(94 * 2**0.5, abs=0.1) and height < 40


@pytest.mark.parametrize("photos", [None, "boxed"])
def test_every_box_of_a_scene_lies_on_an_animal_and_every_animal_has_one(labels, photos):
    np.random.seed(0)
    steps = [
        dict(type="RandomNeighbours", chance=1, turn=1),
        dict(type="RandomFraming", padding=4, input_size=(200, 200)),
    ]
    steps[1].update(turn=1, padding=1.5 if photos else 4)
    dataset = MixedSources(dict(field=dict(ann_file=labels, weight=1, photos=photos)), pipeline=[*BOXED, *steps])
    counts = []
    for crop in (dataset[index] for index in list(range(len(dataset))) * 10):
        white, boxed = crop["img"][..., 0] > 200, np.zeros((200, 200), bool)
        for left, top, right, bottom in (200 * crop["scene"].boxes).round().astype(int):
            assert white[top:bottom, left:right].mean() > 0.35
            boxed[max(top - 5, 0) : bottom + 5, max(left - 5, 0) : right + 5] = True
        assert (white & boxed).sum() > 0.85 * white.sum()
        assert all(white[int(y), int(x)] for x, y in crop["transformed_keypoints"][crop["keypoints_visible"] > 0])
        counts.append(len(crop["scene"].boxes))
    assert max(counts) >= 3


def test_a_photo_with_no_animal_teaches_that_parts_are_absent_and_one_with_animals_teaches_none(labels):
    steps = [*BOXED, dict(type="RandomFraming", padding=1.1, input_size=(84, 84)), dict(type="RandomQuestions")]
    empty, boxed = (
        MixedSources(dict(photos=dict(ann_file=labels, weight=1, photos=photos)), pipeline=steps)[0]
        for photos in ("empty", "boxed")
    )
    assert (empty["keypoints_visible"] > 0).all() and (empty["transformed_keypoints"] < 0).all()
    assert not boxed["keypoints_visible"].any()
