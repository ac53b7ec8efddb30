"""Whole runs, whose folders are opened as docs/formats.md tells each tool's users to."""

import json
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from PIL import Image
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

import toy
from ovkd_mmpose import Poses, read_poses

BOX, OTHER_BOX = [20, 30, 140, 120], [150, 40, 250, 150]
ASK = "--species cat --keypoints nose,chin --boxes boxes.json --no-pictures --out out"


def write_clips(boxes):
    """In each video the animals come into the second of two frames."""
    Path("videos").mkdir()
    for name in boxes:
        toy.write_clip(f"videos/{name}", [image for image, _ in toy.cat_frames(2)])
    Path("boxes.json").write_text(json.dumps({name: {"0": [], "1": rows} for name, rows in boxes.items()}))


def expected_table(name):
    _, seen = read_poses(f"out/{name}.jsonl")
    row = np.dstack([seen.keypoints, seen.scores]).ravel()
    return np.stack([np.full_like(row, np.nan), row])


def test_simba_pairs_each_table_with_its_video(ovkd):
    write_clips({"dose_0.1mg.mp4": [BOX], "dose_0.5mg.mp4": [BOX, OTHER_BOX]})
    ovkd(f"predict videos {ASK} --format csv dlc h5 simba")
    # For one animal it takes every CSV, and cuts its name at "DLC_".
    tables = {path.stem.split("DLC_")[0]: path for path in Path("out/for_simba").glob("*.csv")}
    assert sorted(tables) == ["dose_0.1mg", "dose_0.5mg"]
    values = pd.read_csv(tables["dose_0.1mg"]).iloc[2:, 1:].astype(float)
    np.testing.assert_allclose(values, expected_table("dose_0.1mg"), atol=1e-3)
    # For several, "ellipse" takes the files that end in "el.h5", and cuts their names at a network's.
    tables = {path.stem.lower().split("dlc_resnet50")[0]: path for path in Path("out/for_simba").glob("*el.h5")}
    np.testing.assert_allclose(pd.read_hdf(tables["dose_0.5mg"]).loc[[0, 1]], expected_table("dose_0.5mg"), atol=1e-3)


def test_keypoint_moseq_and_anipose_take_the_folder_of_h5_files(ovkd):
    write_clips({"day.1-camA.mp4": [BOX], "day.1-camB.mp4": [OTHER_BOX]})
    ovkd(f"predict videos {ASK} --format csv dlc h5 simba")
    # keypoint-MoSeq reads every table in the folder and below it, and names each recording after its file.
    tables = {path.stem: pd.read_hdf(path) for path in Path("out/dlc_h5").rglob("*") if path.suffix in (".csv", ".h5")}
    assert sorted(tables) == ["day.1-camA", "day.1-camB"]
    for name, table in tables.items():
        np.testing.assert_allclose(table.xs("x", axis=1, level="coords"), expected_table(name)[:, ::3], atol=1e-3)
        # Anipose finds the camera by the user's pattern, drops the scorer, and looks each part up by name.
        assert re.sub("-cam([A-Z])$", "", name) == "day.1"
        parts = table.loc[:, table.columns.levels[0][0]]
        np.testing.assert_allclose(parts.loc[:, ("chin", ("x", "y"))], expected_table(name)[:, 3:5], atol=1e-3)


@pytest.mark.parametrize(
    ("names", "formats", "message"),
    [
        *[([f"z{suffix}"], "sleap", "SLEAP can't open") for suffix in (".webp", ".pgm", ".wmv", ".MTS", ".h264")],
        (["z.png"], "simba", "it is for videos"),
        (["zDLC_labeled.mp4"], "simba", "SimBA would cut"),
        (["z.mp4", "z.avi"], "simba", "shares its name"),
        (["z.mp4", "z.dlc.mp4"], "csv dlc", r"would both be out.z\.dlc\.csv"),
    ],
)
def test_a_format_that_cannot_be_written_is_refused_before_any_work(ovkd, names, formats, message):
    for name in ["first.mp4", *names]:
        toy.write_clip(name, [np.zeros((16, 16, 3), np.uint8)])
    with pytest.raises(SystemExit, match=message):
        ovkd(f"predict first.mp4 {' '.join(names)} --species cat --out out --format {formats}")
    assert not list(Path().glob("out/*"))


def test_a_videos_bad_box_is_refused_before_any_work(ovkd):
    write_clips({"a.mp4": [BOX], "b.mp4": [[90, 90, 30, 30]]})
    with pytest.raises(SystemExit, match=r"boxes\.json: Frame 1 of videos.b\.mp4: The box .* reversed"):
        ovkd(f"predict videos {ASK}")
    assert not Path("out").exists()


@pytest.fixture
def truth(ovkd):
    """Two animals whose categories order their keypoints differently, and a crowd."""
    Image.fromarray(next(toy.cat_frames(1))[0]).save("a.png")
    categories = [
        dict(id=9, name="cat", keypoints=["Left_Eye", "nose", "whisker pad"]),
        dict(id=4, name="dog", keypoints=["whisker pad", "left eye", "nose"]),
    ]
    boxes = [(9, [20, 30, 120, 90], 0), (9, [0, 0, 250, 170], 1), (4, [10, 20, 140, 110], 0)]
    annotations = [
        dict(id=id_, image_id=77, category_id=category, bbox=box, iscrowd=crowd, area=100, num_keypoints=3 - 3 * crowd)
        for id_, (category, box, crowd) in enumerate(boxes, start=1)
    ]
    images = [dict(id=77, file_name="a.png", width=260, height=180)]
    content = dict(info={}, images=images, categories=categories, annotations=annotations)
    Path("truth.json").write_text(json.dumps(content))
    return content


@pytest.mark.parametrize("words", [[], ["--keypoints", "nose, chin, whisker pad, left eye"]])
def test_coco_results_follow_each_categorys_order_and_skip_crowds(ovkd, truth, words):
    ovkd("predict a.png --species cat --boxes truth.json --format coco --no-pictures --out out", *words)
    poses = Poses.load("out/a.json")
    assert len(poses) == 2

    # Label each animal where the model put each name, so that only a wrong order can lower the score.
    names = [name.lower().replace("_", " ") for name in poses.names]
    cat, crowd, dog = truth["annotations"]
    crowd["keypoints"] = [0] * 9
    for annotation, points, category in zip((cat, dog), poses.keypoints.tolist(), truth["categories"], strict=True):
        places = [names.index(name.lower().replace("_", " ")) for name in category["keypoints"]]
        annotation["keypoints"] = [value for place in places for value in (*points[place], 2)]
    Path("truth.json").write_text(json.dumps(truth))
    labels = COCO("truth.json")
    scorer = COCOeval(labels, labels.loadRes("out/all_images.coco.json"), "keypoints")
    scorer.params.kpt_oks_sigmas = np.full(3, 0.05)
    scorer.evaluate(), scorer.accumulate(), scorer.summarize()
    assert scorer.stats[0] == pytest.approx(1)
    assert toy.read("out/all_images.coco_images.json")["categories"] == truth["categories"]


def test_coco_results_that_would_lack_a_categorys_keypoint_are_refused(ovkd, truth):
    with pytest.raises(SystemExit, match="not asked for: Left_Eye, whisker pad"):
        ovkd("predict a.png --species cat --keypoints nose --boxes truth.json --format coco --out out")
    assert not Path("out").exists()
