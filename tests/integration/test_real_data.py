"""Runs when the real annotations are beside the checkout."""

import sys

import numpy as np
import pytest

import toy
from ovkd_mmpose import InputError
from ovkd_mmpose.datasets import OpenVocabDataset
from ovkd_mmpose.datasets.mp78 import mp78_splits, read_mp78
from ovkd_mmpose.datasets.skeletons import training_skeletons
from ovkd_mmpose.io.coco import keypoint_names, labelled_points
from ovkd_mmpose.models import KDSMHead, TextEncoder
from ovkd_mmpose.vocabulary import can_mirror, mirror_name, normalize_name

pytestmark = toy.needs_shared

ZOO = toy.SHARED / "data/zoo"
MP100 = sorted((toy.SHARED / "data/benchmarks/mp100").glob("mp100_*.json"))


@pytest.fixture(scope="module")
def mp78():
    return read_mp78(MP100)


def test_mp78_has_78_species_in_words_with_complete_mirror_pairs(mp78):
    assert len({category["name"] for category in mp78.categories}) == 78
    assert sum(category["supercategory"] == "face" for category in mp78.categories) == 31
    for category in mp78.categories:
        names = set(map(normalize_name, keypoint_names(category)))
        assert set(map(mirror_name, names)) == names
        assert can_mirror(names)
        assert not any(character.isdigit() for name in names for character in name)
        assert all(1 <= end <= len(names) for edge in category["skeleton"] for end in edge)


def test_left_is_the_animals_own_in_every_face(mp78):
    on_the_pictures_right = []
    for annotation, _, category in mp78.instances():
        names = category["keypoints"]
        points, _ = labelled_points(annotation, len(names))
        if category["supercategory"] == "face":
            left, right = (points[names.index(f"outer corner of {side} eye"), 0] for side in ("left", "right"))
            on_the_pictures_right.append(left > right)
    assert np.mean(on_the_pictures_right) > 0.85


def test_mp78_splits_share_nothing_that_they_hold_out(mp78):
    def points(coco):
        return {(category["name"], name) for category in coco.categories for name in category["keypoints"]}

    tested_species, held_points = [], set()
    for name, train, test in mp78_splits(mp78):
        assert not {image["file_name"] for image in train.images} & {image["file_name"] for image in test.images}
        assert not points(train) & points(test)
        assert points(train) | points(test) == points(mp78)
        if "settingB" in name:
            assert (len(train.categories), len(test.categories)) == (66, 12)
            tested_species += [category["name"] for category in test.categories]
        else:
            held_points.add(frozenset(points(test)))
    assert (len(set(tested_species)), len(held_points)) == (60, 5)


def test_an_incomplete_mp100_is_refused():
    with pytest.raises(InputError, match="16 animal categories, not MP-78's 78"):
        read_mp78(MP100[:1])


@pytest.mark.parametrize("name", ["val_seen", "val_unseen"])
def test_our_metric_agrees_with_the_reference_scorer(name, script, tmp_path):
    labels, out = ZOO / f"{name}.json", tmp_path / name
    script("benchmarks/mean_position.py", ZOO / "train.json", labels, "--images", ZOO / "images", "--out", out)
    table = toy.run(sys.executable, toy.SHARED / "tools/score.py", labels, f"{out}.keypoints.json").stdout
    reference = [list(map(float, line.split()[-3:])) for line in table.splitlines()[1:]]
    report = toy.read(f"{out}.scores.json")
    rows = [*report["supercategories"], report["overall"]]
    ours = [[100 * row["scores"][f"PCK@{threshold}"] for threshold in (0.05, 0.1, 0.2)] for row in rows]
    np.testing.assert_allclose(ours, reference, atol=0.051)


def test_real_names_under_a_real_encoder_never_share_a_group_within_a_species():
    try:
        encoder = TextEncoder("sentence-transformers/all-MiniLM-L6-v2")
    except InputError:
        pytest.skip("needs the Hugging Face Hub")
    skeletons = training_skeletons(OpenVocabDataset(str(ZOO / "train.json"), dict(img=str(ZOO / "images"))))

    def collisions(**options):
        head = KDSMHead(in_channels=8, text_dim=encoder.dim, decoder=toy.CODEC, relational=None, **options)
        head.fit_groups(skeletons, encoder)
        assert len(set(head.groups.values())) == 100
        return sum(len(names) - len({head.groups[name] for name in names}) for names in skeletons)

    assert collisions() == 0
    assert collisions(separate_groups=False) > 0
