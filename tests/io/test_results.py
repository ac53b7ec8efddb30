"""Our files, opened by the readers that they are meant for."""

import csv
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import sleap_io
from PIL import ExifTags, Image
from pycocotools.coco import COCO

import toy
from ovkd_mmpose import InputError, Poses, read_labels, read_poses
from ovkd_mmpose.io.images import SAMPLE_PHOTO, read_image
from ovkd_mmpose.io.pose_log import append_poses
from ovkd_mmpose.io.results import Entry, Place, check_formats, format_files

NAMES = ["nose", 'tip, "left"', "épaule"]


def frame(number, ids):
    rng, count = np.random.default_rng(number), len(ids)
    values = (
        rng.uniform(0, 99, (count, 3, 2)).round(2),
        rng.random((count, 3)).round(4),
        np.tile([1, 2, 30, 40], (count, 1)),
    )
    return Poses("cat", NAMES, *values, ((0, 2),), track_ids=np.array(ids, int), frame=number, time=number / 25)


@pytest.fixture
def write(tmp_path):
    clip = toy.write_clip(tmp_path / "clip.mp4", [image for image, _ in toy.cat_frames(4)])

    def write(name, frames, photo=SAMPLE_PHOTO, size=(260, 180)):
        entries = [Entry(photo if poses.frame is None else clip, size, poses) for poses in frames]
        files = format_files([name], Place(tmp_path, Path("out")))
        for path, writer in files.items():
            writer(path, lambda: entries)
        return str(next(iter(files)))

    return write


@pytest.mark.parametrize(("name", "software"), [("dlc", "DeepLabCut"), ("h5", "DeepLabCut"), ("sleap", "SLEAP")])
@pytest.mark.parametrize("ids", [[[], [0], [0], []], [[0, 1], [], [1], [1, 0]]])
def test_movement_reads_every_value(write, name, software, ids):
    frames = [frame(*pair) for pair in enumerate(ids)]
    frames = frames if name != "dlc" else [replace(poses, names=["nose", "tip", "épaule"]) for poses in frames]
    data = pytest.importorskip("movement.io").load_dataset(write(name, frames), software, fps=25)
    expected = np.full((4, 1 + max(max(ids)), 3, 3), np.nan)
    for poses in frames:
        expected[poses.frame, poses.ids] = np.dstack([poses.keypoints, poses.scores])
    time, _, point, animal = data.position.dims  # their names differ between movement's versions
    assert data[point].values.tolist() == frames[0].names
    np.testing.assert_allclose(data.position.transpose(time, animal, point, "space"), expected[..., :2], 1e-6)
    np.testing.assert_allclose(data.confidence.transpose(time, animal, point), expected[..., 2], 1e-6)


@pytest.mark.parametrize("name", ["dlc", "h5"])
@pytest.mark.parametrize("ids", [[], [0], [0, 1]])
def test_movement_reads_the_table_of_all_images(write, name, ids):
    stills = [replace(frame(*pair), frame=None, track_ids=None) for pair in enumerate([ids, [0]])]
    data = pytest.importorskip("movement.io").load_dataset(write(name, stills), "DeepLabCut")
    _, _, point, animal = data.position.dims
    np.testing.assert_allclose(data.position[1].transpose(animal, point, "space")[0], stills[1].keypoints[0], 1e-6)


@pytest.mark.parametrize(("ids", "levels"), [([0], 3), ([0, 1], 4)])
def test_pandas_gets_a_row_for_an_empty_first_frame_and_for_a_lost_one(write, ids, levels):
    frames = [frame(0, []), frame(1, ids), frame(3, ids)]
    table = pd.read_csv(write("dlc", frames), header=list(range(levels)), index_col=0)  # as keypoint-MoSeq does
    assert table.index.tolist() == [0, 1, 2, 3] and table.isna().all(axis=1).tolist() == [True, False, True, False]
    pd.testing.assert_frame_equal(pd.read_hdf(write("h5", frames), "df_with_missing"), table)


def test_an_h5_holds_hundreds_of_animals(write):
    assert pd.read_hdf(write("h5", [frame(0, range(900))])).shape == (1, 900 * 3 * 3)


@pytest.mark.parametrize(("suffix", "orientation"), [*product([".jpg", ".png"], range(1, 9)), (".tif", 2), (".tif", 3)])
def test_points_on_a_turned_photo_meet_the_picture_that_sleap_shows(write, tmp_path, suffix, orientation):
    pixels, exif, photo = np.zeros((40, 64, 3), np.uint8), Image.Exif(), tmp_path / f"photo{suffix}"
    pixels[8:16, 16:24], exif[ExifTags.Base.Orientation] = 255, orientation
    Image.fromarray(pixels).save(photo, exif=exif)

    def spot(image):
        return np.argwhere(image[..., 0] > 128).mean(axis=0)[::-1]

    upright = read_image(photo)
    poses = replace(frame(0, [0]), frame=None, track_ids=None, keypoints=np.tile(spot(upright), (1, 3, 1)))
    (shown,) = sleap_io.load_slp(write("sleap", [poses], photo, upright.shape[1::-1]))
    np.testing.assert_allclose(shown[0].numpy()[0], spot(shown.image))


def test_a_sideways_tiff_which_sleap_fails_on_is_refused(tmp_path):
    Image.new("RGB", (64, 40)).save(tmp_path / "a.tif", tiffinfo={ExifTags.Base.Orientation: 6})
    with pytest.raises(InputError, match="stored on its side"):
        check_formats(["sleap"], tmp_path / "a.tif", Place(tmp_path, Path("a")), is_video=False)


def test_a_prediction_that_is_corrected_in_sleap_comes_back_as_a_label(write):
    path = write("sleap", [replace(frame(0, [0, 1]), frame=None, track_ids=None)])
    with pytest.raises(InputError, match="only predictions"):
        read_labels(path)
    labels = sleap_io.load_slp(path)
    assert labels[0].image.shape[:2] == (300, 451) and labels.skeletons[0].edge_inds == [(0, 2)]
    labels[0].instances.append(sleap_io.Instance.from_numpy(labels[0][1].numpy() + 1, labels.skeletons[0]))
    labels.save(path)
    coco = read_labels(path)
    np.testing.assert_allclose(
        np.reshape(coco.annotations[0]["keypoints"], (3, 3))[:, :2], frame(0, [0, 1]).keypoints[1] + 1
    )
    assert Path(coco.images[0]["file_name"]) == SAMPLE_PHOTO and coco.categories[0]["keypoints"] == NAMES


def test_uncorrected_deeplabcut_predictions_are_no_labels(write):
    with pytest.raises(InputError, match="predictions, not labels"):
        read_labels(write("dlc", [frame(0, [0])]))


def test_pycocotools_loads_the_results(write):
    path = write("coco", [frame(0, []), frame(1, [4, 7])])
    results = COCO(path.replace(".coco.", ".coco_images.")).loadRes(path)
    second = results.imgToAnns[1][1]
    assert (len(results.imgs), second["track_id"], results.cats[1]["keypoints"]) == (2, 7, NAMES)
    np.testing.assert_allclose(np.reshape(second["keypoints"], (3, 3))[:, :2], frame(1, [4, 7]).keypoints[1])


def test_the_tidy_table_has_empty_frames_and_no_formulas(write):
    odd = replace(frame(1, [3]), names=["=1+1", 'tip, "left"', "@a"], species="-cat")
    rows, wide = (Path(write(name, [frame(0, []), odd])).read_text() for name in ("csv", "dlc"))
    empty, *points = csv.DictReader(rows.splitlines())
    assert (empty["frame"], empty["x"], points[0]["species"], points[0]["animal"]) == ("0", "", "'-cat", "3")
    assert [row["keypoint"] for row in points] == ["'=1+1", 'tip, "left"', "'@a"] and ",'=1+1," in wide
    assert [[float(row[axis]) for axis in "xy"] for row in points] == odd.keypoints[0].tolist()


def test_a_log_that_was_cut_off_goes_on_after_its_last_whole_line(tmp_path):
    path, frames = tmp_path / "a.jsonl", [frame(0, [0]), frame(1, []), frame(2, [1, 0])]
    append_poses(path, frames)
    whole = path.read_bytes()
    for length in (5, len(whole) - 9, len(whole) - 1, whole.index(b"\n")):
        path.write_bytes(whole[:length])
        append_poses(path, frames[len(list(read_poses(path))) :])
        assert path.read_bytes() == whole
    assert [poses.record() for poses in read_poses(path)] == [poses.record() for poses in frames]
