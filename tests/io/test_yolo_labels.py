from pathlib import Path

import pytest
import yaml
from PIL import Image

from ovkd_mmpose import InputError, read_labels

LINE = "0 0.5 0.5 0.5 0.2 0.25 0.5 2 0.9 0.9 0\n"


def write_images(root, splits=("train", "val"), line=LINE):
    for split in splits:
        for kind in ("images", "labels"):
            (root / kind / split).mkdir(parents=True)
        Image.new("RGB", (200, 100)).save(root / "images" / split / "a.png")
        (root / "labels" / split / "a.txt").write_text(line)


def write_config(folder, **changes):
    config = dict(train="images/train", val="images/val", kpt_shape=[2, 3], names=["mouse"])
    config = config | dict(kpt_names={0: ["nose", "tail"]}) | changes
    folder.mkdir(exist_ok=True)
    (folder / "data.yaml").write_text(yaml.safe_dump({key: value for key, value in config.items() if value}))
    return folder / "data.yaml"


def places(file, root):
    """Each image's split and folder, and all notes."""
    notes = []
    images = read_labels(file, note=notes.append).images
    found = {image["yolo_split"]: Path(image["file_name"]).resolve().parent for image in images}
    return {split: folder.relative_to(root.resolve()).as_posix() for split, folder in found.items()}, " ".join(notes)


@pytest.mark.parametrize(
    ("path", "root"),
    [("v2", "own/v2"), ("{}/v2", "v2"), ("../v2", "v2"), ("v2", "own/datasets/v2"), ("C:\\old\\v2", "own/v2")],
)
def test_path_wins_over_a_copy_beside_the_file(tmp_path, path, root):
    write_images(tmp_path / "own")
    write_images(tmp_path / root)
    file = write_config(tmp_path / "own", path=path.format(tmp_path))
    assert places(file, tmp_path)[0] == {"train": f"{root}/images/train", "val": f"{root}/images/val"}


def test_a_copy_does_not_stand_in_for_what_path_lacks(tmp_path):
    write_images(tmp_path)
    (tmp_path / "v2").mkdir()
    with pytest.raises(InputError, match=r"train images images/train are not in .*v2"):
        places(write_config(tmp_path, path="v2"), tmp_path)


@pytest.mark.parametrize(
    "changes",
    [
        dict(train="C:\\Users\\me\\set\\images\\train", val="/content/set/images/val"),
        dict(path="/content/drive/set"),
        dict(val=None, validation="images/val"),
        dict(train="train.txt", val=["val.txt"]),
    ],
)
def test_a_data_set_that_moved_is_found(tmp_path, changes):
    write_images(tmp_path)
    (tmp_path / "train.txt").write_text("D:\\old\\images\\train\\a.png\n")
    (tmp_path / "val.txt").write_text("./images/val/a.png\n")
    assert places(write_config(tmp_path, **changes), tmp_path)[0] == {"train": "images/train", "val": "images/val"}


def test_missing_val_images_are_named_and_do_not_stop_training(tmp_path):
    write_images(tmp_path, ["train"])
    found, notes = places(write_config(tmp_path, train="C:/old/images/train", val="C:/old/images/val"), tmp_path)
    assert found == {"train": "images/train"} and "val images C:/old/images/val are not" in notes


@pytest.mark.parametrize(
    ("changes", "species"),
    [(dict(names=None, nc=1), "animal"), (dict(names="rat"), "rat"), (dict(kpt_names=["nose", "tail"]), "mouse")],
)
def test_classes_may_be_counted_or_named_in_any_way(tmp_path, changes, species):
    write_images(tmp_path)
    (category,) = read_labels(write_config(tmp_path, **changes)).categories
    assert (category["name"], category["keypoints"]) == (species, ["nose", "tail"])


def test_the_origin_is_the_pixels_edge_and_a_repeated_line_is_one_animal(tmp_path):
    write_images(tmp_path, ["train"], "0 0.5 0.5 1 1 0.0025 0.005 2 0.9975 0.995 1\n" * 2)
    (animal,) = read_labels(write_config(tmp_path, val=None)).annotations
    assert animal["keypoints"] == pytest.approx([0, 0, 2, 199, 99, 2]) and animal["bbox"] == [-0.5, -0.5, 200, 100]


@pytest.mark.parametrize(("points", "values"), [("40 30 2 50 40 2", 3), ("0.2 0.2 2 0.3 45 1", 3), ("40 30 50 40", 2)])
def test_points_in_pixels_are_an_error(tmp_path, points, values):
    write_images(tmp_path, line=f"0 0.5 0.5 0.4 0.4 {points}\n")
    with pytest.raises(InputError, match="line 1: its points are not in shares"):
        read_labels(write_config(tmp_path, kpt_shape=[2, values]))
