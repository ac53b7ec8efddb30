import json

import numpy as np
import pytest

import toy
from ovkd_mmpose.datasets import splits
from ovkd_mmpose.io.coco import read_coco
from ovkd_mmpose.vocabulary import mirror_name


@pytest.fixture
def coco(dots):
    """Groups of four near-duplicates, and two categories that are both cats."""
    coco = read_coco(dots / "train.json")
    for index, image in enumerate(coco.images):
        image["group"] = f"video{index // 4}"
    coco.categories[2]["name"] = "Cat"
    coco.categories[0]["skeleton"] = [[0, 1], [0, 2], [1, 2], [0, 3]]
    return coco


def labels(coco):
    """{(annotation id, species, name): (x, y, v)}"""
    return {
        (annotation["id"], splits.species_of(category), name): tuple(point)
        for annotation, _, category in coco.instances()
        for name, point in zip(category["keypoints"], np.reshape(annotation["keypoints"], (-1, 3)), strict=True)
    }


def groups(coco):
    return {image["group"] for image in coco.images}


def test_a_species_is_held_out_in_all_its_categories_with_its_pictures(coco):
    coco.images[32]["group"] = "video0"  # a hen in a cat's video
    train, test = splits.hold_out_species(coco, ["CAT"])
    assert ([c["name"] for c in train.categories], [c["name"] for c in test.categories]) == (
        ["hen"],
        ["cat", "Cat"],
    )
    assert (len(train.annotations), len(test.annotations)) == (31, 64)


def test_images_are_held_out_in_whole_groups_of_each_species(coco):
    train, test = splits.hold_out_images(coco, 0.25, seed=0)
    assert not groups(train) & groups(test)
    assert (len(train.annotations), len(test.annotations)) == (72, 24)
    assert groups(test) != groups(splits.hold_out_images(coco, 0.25, seed=1)[1])


@pytest.mark.parametrize("seed", range(6))
def test_keypoints_are_held_out_with_their_mirrors_and_keep_their_values(coco, seed):
    train, test = splits.hold_out_keypoints(*splits.hold_out_images(coco, 0.25, seed), 0.4, seed)
    seen, held = ({key[1:] for key in labels(side)} for side in (train, test))
    assert {species for species, _ in held} == {species for species, _ in seen} == {"cat", "hen"}
    assert not held & (seen | {(species, mirror_name(name)) for species, name in seen})
    assert (labels(train) | labels(test)).items() <= labels(coco).items()
    assert not groups(train) & groups(test)

    cat = train.categories[0]
    links = {(cat["keypoints"][a - 1], cat["keypoints"][b - 1]) for a, b in cat["skeleton"]}
    every = {("nose", "left eye"), ("nose", "right eye"), ("left eye", "right eye"), ("nose", "tail")}
    assert links == {link for link in every if set(link) <= set(cat["keypoints"])}


def test_the_tool_repeats_itself_and_overwrites_nothing(dots, tmp_path, script):
    shuffled = toy.read(dots / "train.json")
    shuffled["categories"].reverse()
    shuffled["licenses"] = [dict(name="CC BY")]
    (tmp_path / "shuffled.json").write_text(json.dumps(shuffled))
    script("tools/hold_out.py", dots / "train.json", "--num-species", 1, "--out", tmp_path / "a")
    script("tools/hold_out.py", tmp_path / "shuffled.json", "--num-species", 1, "--out", tmp_path / "b")
    first = toy.read(tmp_path / "a_test.json")
    assert len(first["annotations"]) == 32
    assert first | dict(licenses=[dict(name="CC BY")]) == toy.read(tmp_path / "b_test.json")
    with pytest.raises(SystemExit, match="--overwrite"):
        script("tools/hold_out.py", dots / "train.json", "--keypoints", 0.3, "--out", tmp_path / "a")
    assert first == toy.read(tmp_path / "a_test.json")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--species", "yak"], r"no instances of \['yak'\]"),
        (["--species", "cat", "hen", "dog"], "train.json would be empty"),
        (["--num-species", 3], "3 of 3 species"),
        (["--keypoints", 25], "between 0 and 1"),
    ],
)
def test_impossible_splits_write_nothing(dots, tmp_path, script, arguments, message):
    with pytest.raises(SystemExit, match=message):
        script("tools/hold_out.py", dots / "train.json", *arguments, "--out", tmp_path / "a")
    assert not list(tmp_path.iterdir())
