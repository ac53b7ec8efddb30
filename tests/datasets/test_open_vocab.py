import json
import pickle
from collections import Counter

import numpy as np
import pytest
from mmengine.dataset import RepeatDataset
from PIL import Image

import toy
from ovkd_mmpose import InputError
from ovkd_mmpose.datasets import CategoryBalancedSampler, MP78Dataset, OpenVocabDataset
from ovkd_mmpose.datasets.skeletons import training_skeletons


@pytest.fixture
def coco(dots):
    return toy.read(dots / "test.json")


@pytest.fixture
def load(dots, tmp_path):
    def load(coco, encoding="utf-8", kind=OpenVocabDataset, **options):
        (tmp_path / "labels.json").write_text(json.dumps(coco), encoding=encoding)
        return kind(str(tmp_path / "labels.json"), data_prefix=dict(img=str(dots / "images")), **options)

    return load


def test_each_sample_has_its_categorys_skeleton(coco, load):
    dataset = load(coco)
    assert len(dataset) == 21
    for index, annotation in enumerate(coco["annotations"]):
        sample = dataset[index]
        assert list(sample["keypoint_names"]) == toy.SKELETONS[sample["species"]]
        assert sample["keypoints"][0].tolist() == np.reshape(annotation["keypoints"], (-1, 3))[:, :2].tolist()
        assert sample["bbox"].tolist() == [[14, 8, 74, 64]]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_other_tools_save_it_reads_the_same(coco, load, encoding):
    clean = load(coco)[3]
    for annotation in coco["annotations"]:
        annotation.update(
            image_id=str(annotation["image_id"]), category_id=float(annotation["category_id"]), iscrowd="0"
        )
    for image in coco["images"]:
        image["file_name"] = ".\\" + image["file_name"]
    np.testing.assert_equal(load(coco, encoding)[3], clean)


def test_unusable_instances_are_left_out_and_a_missing_box_is_derived(coco, load):
    crowd, unlabelled, empty_box, no_box = coco["annotations"][:4]
    crowd["iscrowd"] = 1
    unlabelled["keypoints"] = [0] * 12
    empty_box["bbox"] = [50, 50, -10, -10]
    no_box.update(bbox=[], keypoints=[10, 20, 2, 30, 5, 1, 90, 90, 0, None, None, 2])
    dataset = load(coco)
    assert len(dataset) == 18
    assert dataset[0]["bbox"].tolist() == [[7, 2, 33, 23]]
    assert dataset[0]["keypoints_visible"].tolist() == [[1, 1, 0, 0]]


@pytest.mark.parametrize(
    ("table", "change", "message"),
    [
        ("annotations", dict(keypoints=[1, 2, 2]), "annotation 2000 has 3 keypoint values.*need 12"),
        ("annotations", dict(keypoints=["a"] * 12), "not a list of numbers"),
        ("annotations", dict(bbox=[1, 2, 3]), "not x, y, width, height"),
        ("annotations", dict(image_id=5), "image_id 5, which is not among"),
        ("annotations", dict(id=2001), '2 "annotations" have the id 2001'),
        (
            "categories",
            dict(keypoints=["nose", "L_Eye", "left eye", "tail"]),
            '2 keypoints that read as "left eye"',
        ),
        ("categories", dict(keypoints=[]), "The names are the prompts"),
        ("images", dict(width=None), 'entry 1 of "images" has no "width"'),
        ("images", dict(width="n/a"), "entry 1 of \"images\" has the width 'n/a'"),
        ("images", dict(file_name="gone.png"), r"1 of the 21 images.*gone\.png \(by species: cat 1\)"),
    ],
)
def test_a_bad_file_is_named_with_its_fault(coco, load, table, change, message):
    coco[table][0].update(change)
    with pytest.raises(InputError, match=message) as error:
        load(coco)
    assert "labels.json" in str(error.value)


def test_names_that_a_category_never_labels_stay_out_of_training(coco, load):
    for annotation in coco["annotations"][:7]:
        annotation["keypoints"][2] = 0
    assert load(coco)[0]["keypoint_names"] == ("left eye", "right eye", "tail")
    assert load(coco)[0]["keypoints"][0, 0].tolist() == coco["annotations"][0]["keypoints"][3:5]
    assert len(load(coco, test_mode=True)[0]["keypoint_names"]) == 4


def test_mp78_clips_boxes_as_pomnet_does_and_names_faces(coco, load):
    coco["categories"][0].update(name="fennecfox_face", keypoints=list("012345678"))
    for annotation in coco["annotations"][:7]:
        annotation.update(keypoints=[20, 20, 2] * 9, bbox=[-5, 30, 50, 100])
    face, hen = (load(coco, kind=MP78Dataset)[index] for index in (0, 7))
    assert face["bbox"].tolist() == [[0, 30, 49, 71]]
    assert (face["species"], face["supercategory"], hen["supercategory"]) == (
        "fennec fox face",
        "face",
        "body",
    )
    assert face["keypoint_names"][0] == "outer corner of right eye"


def test_mirrored_names_are_training_names_only_if_the_pipeline_flips(coco, load):
    coco["categories"] = [category | dict(keypoints=["beak", "tail", "L_Eye"]) for category in coco["categories"]]
    coco["annotations"] = coco["annotations"][7:14]
    left, right = ("beak", "left eye", "tail"), ("beak", "right eye", "tail")
    assert training_skeletons(load(coco)) == [left]
    flipping = load(coco, pipeline=[dict(type="FixedViews", transforms=[dict(type="RandomPromptFlip")])])
    assert training_skeletons(RepeatDataset(flipping, 2)) == [left, right]


@pytest.mark.parametrize(
    ("by", "expected"),
    [("category", dict(cat=20, hen=20, cow=20)), ("supercategory", dict(cat=15, hen=30, cow=15))],
)
def test_sampling_is_balanced(coco, load, by, expected):
    del coco["annotations"][1:6]
    dataset = load(coco)
    drawn = Counter(CategoryBalancedSampler(dataset, by=by, epoch_size=60, seed=0))
    assert Counter(dataset[index]["species"] for index in drawn.elements()) == expected
    hens = [drawn[index] for index in range(2, 9)]
    assert max(hens) - min(hens) == 1


def test_ranks_share_one_draw_that_changes_with_the_epoch(coco, load, monkeypatch):
    def draw(rank, world_size, epoch):
        monkeypatch.setattr("ovkd_mmpose.datasets.sampler.get_dist_info", lambda: (rank, world_size))
        sampler = CategoryBalancedSampler(load(coco), epoch_size=20, seed=3)
        sampler.set_epoch(epoch)
        assert len(list(sampler)) == len(sampler)
        return list(sampler)

    whole = draw(0, 1, epoch=4)
    assert (draw(0, 2, epoch=4), draw(1, 2, epoch=4)) == (whole[::2], whole[1::2])
    assert draw(0, 1, epoch=5) != whole


def test_training_reads_pixels_as_prediction_does_and_stops_at_a_resized_image(coco, tmp_path):
    grey = np.random.default_rng(0).integers(256, size=(72, 96))
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(np.rot90(grey * 4095 / 255).round().astype(np.uint16)).save(tmp_path / "2000.png", exif=exif)
    coco.update(images=coco["images"][:1], annotations=coco["annotations"][:1])

    def sample():
        (tmp_path / "a.json").write_text(json.dumps(coco))
        return pickle.loads(
            pickle.dumps(OpenVocabDataset(str(tmp_path / "a.json"), pipeline=[dict(type="LoadImage")]))
        )[0]

    np.testing.assert_array_equal(sample()["img"], np.dstack([grey] * 3))
    coco["images"][0]["width"] = 192
    with pytest.raises(InputError, match="is 96 x 72, not the size"):
        sample()
