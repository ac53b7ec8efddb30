import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import toy
from ovkd_mmpose import Poses, cli
from ovkd_mmpose.cli.files import plan_tasks
from ovkd_mmpose.io.images import SAMPLE_PHOTO as PHOTO


def files(folder):
    return sorted(path.relative_to(folder).as_posix() for path in Path(folder).rglob("*") if path.is_file())


def test_the_installed_demo_runs_offline_once_its_encoders_are_there(small, tmp_path):
    done = toy.run("ovkd", "demo", cwd=tmp_path)
    assert "Warning" not in done.stderr
    assert files(tmp_path) == [f"ovkd_demo/cat.{ending}" for ending in ("heatmaps.jpg", "json", "pose.jpg")]
    poses = Poses.load(tmp_path / "ovkd_demo/cat.json")
    places = [poses.names.index(name) for name in toy.CAT]
    np.testing.assert_allclose(poses.keypoints[0, places], list(toy.CAT.values()), atol=toy.NEAR)
    assert poses.scores[0, poses.names.index("tail tip")] < 0.1


def test_a_folder_is_finished_despite_a_broken_image(ovkd, small, capsys):
    Path("photos/día 2").mkdir()
    Image.new("RGB", (80, 60), "grey").save("photos/día 2/blank.PNG")
    for name in ("a broken.jpg", "notes.txt", "._cat.jpg"):
        Path("photos", name).write_text("no picture")
    with pytest.raises(SystemExit, match="1 of 3 images were skipped"):
        ovkd("predict photos --species cat --out out --keypoints", "nose, Left_Eye,tail tip,")
    assert "a broken.jpg" in capsys.readouterr().err
    assert files("out") == ["cat.json", "cat.pose.jpg", "día 2/blank.json", "día 2/blank.pose.jpg"]
    assert len(Poses.load("out/día 2/blank.json")) == 0
    saved, direct = Poses.load("out/cat.json"), small.predict(PHOTO, "cat", ["nose", "Left_Eye", "tail tip"])
    assert (saved.names, saved.edges) == (direct.names, direct.edges)
    np.testing.assert_allclose(saved.keypoints, direct.keypoints, atol=0.02)
    np.testing.assert_allclose(saved.scores, direct.scores, atol=1e-3)


def test_nothing_is_overwritten_unasked_and_inputs_never(ovkd):
    Path("photos/cat.json").write_text(json.dumps({"cat.jpg": [toy.CAT_BOX]}))
    before = Path("photos/cat.json").read_text()
    with pytest.raises(SystemExit, match="--overwrite"):
        ovkd("predict photos --species cat --out photos")
    with pytest.raises(SystemExit, match="replace the input"):
        ovkd("predict photos --species cat --out photos --overwrite --boxes photos/cat.json")
    assert Path("photos/cat.json").read_text() == before
    for _ in range(2):  # the second run must not take the first one's drawing for a photo
        ovkd("predict photos --species cat --out photos --overwrite")
    assert files("photos") == ["cat.jpg", "cat.json", "cat.pose.jpg"]
    assert Path("photos/cat.jpg").read_bytes() == PHOTO.read_bytes()


def test_boxes_and_a_skeleton_from_files(ovkd):
    Path("boxes.json").write_text(json.dumps({"cat.jpg": [toy.CAT_BOX, [100, 50, 380, 290]]}))
    Path("mine.yaml").write_text("keypoints: {N: nose, E: left eye}\nlines: [[N, E]]")
    ovkd("predict photos/cat.jpg --species cat --boxes boxes.json --skeleton mine.yaml --no-pictures --out out")
    poses = Poses.load("out/cat.json")
    assert (files("out"), poses.names, poses.edges) == (["cat.json"], ["N", "E"], ((0, 1),))
    assert poses.boxes.tolist() == [toy.CAT_BOX, [100, 50, 380, 290]]
    np.testing.assert_allclose(poses.keypoints, [[toy.CAT["nose"], toy.CAT["left eye"]]] * 2, atol=toy.NEAR)


def test_one_entry_for_two_photos_is_ambiguous(ovkd):
    shutil.copytree("photos", "more")
    Path("boxes.json").write_text('{"cat.jpg": []}')
    with pytest.raises(SystemExit, match="fits both"):
        ovkd("predict photos more --species cat --boxes boxes.json --out out")


def test_results_of_different_pictures_never_share_a_name(tmp_path):
    names = ["a/x.jpg", "a/x.png", "a/y.1.jpg", "a/y.2.jpg", "b/x.jpg", "c/z.jpg", "d/Z.jpg"]
    for name in names:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    tasks = plan_tasks([tmp_path / name for name in ("a", "b", "b/x.jpg", "c/z.jpg", "d/Z.jpg")], Path())
    stems = ["a/x.jpg", "a/x.png", "a/y.1", "a/y.2", "b/x", "z.jpg", "Z.jpg-2"]
    assert [task.place.file(".json").as_posix() for task in tasks] == [f"{stem}.json" for stem in stems]


def test_skeletons_are_listed(capsys):
    cli.main(["skeletons"])
    assert "fish (12): mouth, eye" in capsys.readouterr().out
