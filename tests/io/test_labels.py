import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import sleap_io
from PIL import Image

import toy
from ovkd_mmpose import InputError, read_labels
from ovkd_mmpose.datasets import OpenVocabDataset
from ovkd_mmpose.io.images import read_image

FORMATS = toy.SHARED / "data/formats"


@pytest.fixture
def project(tmp_path):
    return toy.write_deeplabcut(tmp_path / "projet été", 3)


@pytest.fixture
def table(project):
    return project / "labeled-data/cat/CollectedData_me.csv"


def points(coco):
    return np.array([annotation["keypoints"] for annotation in coco.annotations]).reshape(len(coco.annotations), -1, 3)


def test_a_deeplabcut_project_its_table_and_a_dataset_agree(project, table):
    coco = read_labels(project, "cat")
    assert coco.categories == [dict(id=1, name="cat", keypoints=["marker1", "marker2"], skeleton=[[1, 2]])]
    np.testing.assert_allclose(points(coco)[:, 0, :2], [nose for _, nose in toy.cat_frames(3)], atol=0.05)
    assert read_labels(table).annotations == coco.annotations and read_labels(table.parent).images == coco.images
    sample = OpenVocabDataset(str(project), species="cat", pipeline=[dict(type="LoadImage")])[2]
    np.testing.assert_array_equal(sample["img"][..., ::-1], list(toy.cat_frames(3))[2][0])
    assert sample["species"] == "cat" and (sample["bbox"][0, :2] < sample["keypoints"][0].min(axis=0)).all()


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace(",", ";").replace(".", ",").replace(",png", ".png"),
        lambda text: text.replace(",", "\t"),
        lambda text: "sep=,\n" + text.replace("scorer", "Scorer"),
        lambda text: text.replace("/", "\\"),
        lambda text: text.replace("labeled-data", "C:/old/labeled-data"),
        lambda text: text.replace("\n", "\n\n,,,,\n"),
        lambda text: text.replace("\n", ",\n"),
        lambda text: "\n".join('"' + line.replace(",", '","') + '"' for line in text.splitlines()),
        lambda text: (
            text.replace("/", ",").replace("scorer", "scorer,,").replace("parts", "parts,,").replace("ords", "ords,,")
        ),
    ],
)
def test_a_table_as_people_save_it_reads_the_same(table, resave):
    clean = read_labels(table)
    table.write_bytes(resave(table.read_text()).encode())
    assert read_labels(table) == clean


def test_several_animals_and_unlabelled_points(table):
    table.write_text(
        "scorer" + ",me" * 10 + "\nindividuals,a,a,a,a,b,b,b,b,single,single\n"
        "bodyparts,nose,nose,tail,tail,nose,nose,tail,tail,corner,corner\ncoords" + ",x,y" * 5 + "\n"
        "img0.png,1,2,3,4,5,6,,,9,9\nimg1.png,,,,,NaN,NaN,7,8,9,9\n"
    )
    coco = read_labels(table)
    assert points(coco).tolist() == [[[1, 2, 2], [3, 4, 2]], [[5, 6, 2], [0, 0, 0]], [[0, 0, 0], [7, 8, 2]]]
    assert [annotation["image_id"] for annotation in coco.annotations] == [1, 1, 2]
    assert len(OpenVocabDataset(str(table))) == 3


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("img1.png,", "img1.png,oops", "line 5"),
        ("img1.png,", "img1.png,1,", "6 cells"),
        ("img1", "img0", "earlier row"),
        ("labeled-data/cat/img1.png,", ",", "names no image"),
    ],
)
def test_a_bad_row_is_named(table, old, new, message):
    table.write_text(table.read_text().replace(old, new))
    with pytest.raises(InputError, match=message):
        read_labels(table)


def test_yolo_needs_names_and_keeps_its_splits(tmp_path):
    for split in ("train", "valid"):
        (tmp_path / split / "images").mkdir(parents=True), (tmp_path / split / "labels").mkdir()
        Image.new("RGB", (200, 100)).save(tmp_path / split / "images/a.b.JPG")
        (tmp_path / split / "labels/a.b.txt").write_text("\ufeff0 0.5 0.5 0.5 0.2 0.25 0.5 2 0.9 0.9 0\r\n\r\n")
    config = "train: ../train/images\nval: ../valid/images\nkpt_shape: [2, 3]\nnames: [horse]\n"
    (tmp_path / "data.yaml").write_text(config)
    with pytest.raises(InputError, match="2 keypoints, and no names"):
        read_labels(tmp_path)
    coco = read_labels(tmp_path, keypoints=["nose", "tail"])
    assert points(coco)[0].tolist() == [[49.5, 49.5, 2], [0, 0, 0]]
    assert coco.annotations[0]["bbox"] == [49.5, 39.5, 100, 20]
    (tmp_path / "data.yaml").write_text(config + "kpt_names: {0: [nose, tail]}")
    for test_mode, folder in ((False, "train"), (True, "valid")):
        (sample,) = OpenVocabDataset("data.yaml", data_root=str(tmp_path), test_mode=test_mode)
        assert Path(sample["img_path"]).parts[-3] == folder and sample["species"] == "horse"


@pytest.mark.parametrize("embed", [False, True])
def test_sleap_gives_its_user_instances_and_their_frames_after_a_move(tmp_path, embed):
    (tmp_path / "old").mkdir()
    images = [image for image, _ in toy.cat_frames(20)]
    video = sleap_io.load_video(str(toy.write_clip(tmp_path / "old/cat.mp4", images)))
    skeleton = sleap_io.Skeleton(["nose", "tail"], [("nose", "tail")])
    placed = sleap_io.Instance.from_numpy(np.array([[1.5, 2], [np.nan, np.nan]]), skeleton)
    guessed = sleap_io.PredictedInstance.from_numpy(np.ones((2, 2)), skeleton)
    frames = [sleap_io.LabeledFrame(video, 12, [guessed, placed]), sleap_io.LabeledFrame(video, 3, [guessed])]
    sleap_io.save_slp(sleap_io.Labels(frames), str(tmp_path / "old/cat.slp"), embed="user" if embed else False)
    (tmp_path / "old").rename(tmp_path / "new")
    if embed:
        (tmp_path / "new/cat.mp4").unlink()
    coco = read_labels(tmp_path / "new/cat.slp")
    assert points(coco).tolist() == [[[1.5, 2, 2], [0, 0, 0]]] and coco.categories[0]["skeleton"] == [[1, 2]]
    errors = np.abs(read_image(coco.images[0]["file_name"]) - np.array(images, float)).mean(axis=(1, 2, 3))
    assert errors.argmin() == 12 and errors.min() < 3


@pytest.mark.parametrize("name", ["2000.png", "images\\2000.png", "D:\\data\\2000.png", "/gone/2000.png"])
def test_coco_images_are_found_around_the_file(dots, tmp_path, name):
    shutil.copytree(dots / "images", tmp_path / "images")
    coco = toy.read(dots / "test.json")
    coco.update(images=[coco["images"][0] | {"file_name": name}], annotations=coco["annotations"][:1])
    (tmp_path / "annotations").mkdir()
    (tmp_path / "annotations/a.json").write_text(json.dumps(coco))
    assert read_labels(tmp_path / "annotations").images[0]["file_name"] == str(tmp_path / "images/2000.png")


@pytest.mark.parametrize(
    "skeleton",
    [
        [["nose", "Left_Eye"], ["left eye", "right eye"]],
        [["1", "2"], ["2", "3"]],
        [[1.0, 2.0], [2.0, 3.0]],
        [1, 2, 2, 3],
        [0, 1, 1, 2],
        [[1, 2, 3]],
    ],
)
def test_coco_edges_in_any_spelling_count_from_one(dots, tmp_path, skeleton):
    content = toy.read(dots / "test.json")
    content["categories"][0]["skeleton"] = skeleton
    (tmp_path / "a.json").write_text(json.dumps(content))
    assert json.dumps(read_labels(tmp_path / "a.json").categories[0]["skeleton"]) == "[[1, 2], [2, 3]]"


@pytest.mark.parametrize("link", [[1, 9], ["nose", "wing"], [1.5, 2], [1], None, {"from": 1}, [[1, 2], 3], [-1, 2]])
def test_a_coco_edge_that_joins_nothing_is_named_and_left_out(dots, tmp_path, link):
    content = toy.read(dots / "test.json")
    content["categories"][0]["skeleton"] = [[1, 2], link]
    (tmp_path / "a.json").write_text(json.dumps(content))
    with pytest.warns(UserWarning, match="skeleton of cat has links that join no two"):
        assert read_labels(tmp_path / "a.json").categories[0]["skeleton"] == [[1, 2]]


def test_what_else_a_coco_file_holds_is_passed_on(dots, tmp_path):
    content = toy.read(dots / "test.json")
    for table in ("images", "categories", "annotations"):
        content[table][0]["source"] = "rig 1"
    del content["annotations"][1], content["annotations"][1]["keypoints"]
    (tmp_path / "a.json").write_text(json.dumps(content))
    coco = read_labels(tmp_path / "a.json")
    assert (coco.categories, coco.annotations) == (content["categories"], content["annotations"])
    assert len(coco.images) == len(content["images"]) and coco.images[0]["source"] == "rig 1"


@toy.needs_shared
@pytest.mark.parametrize("name", ["dlc_single", "dlc_multi", "sleap/minimal_instance.pkg.slp"])
def test_real_files_read_as_sleap_io_reads_them(name):
    path = FORMATS / name
    theirs = sleap_io.load_dlc(str(next(path.rglob("*.csv")))) if path.is_dir() else sleap_io.load_slp(path)
    ours = read_labels(path)
    values = points(ours)
    order = [theirs.skeletons[0].node_names.index(name) for name in ours.categories[0]["keypoints"]]
    expected = [instance.numpy()[order] for frame in theirs for instance in frame]
    found = np.where(values[..., 2:] > 0, values[..., :2], np.nan)
    np.testing.assert_allclose(np.sort(found, axis=0), np.sort(expected, axis=0))
