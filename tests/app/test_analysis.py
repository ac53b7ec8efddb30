"""The files that the page offers, made without a browser."""

from pathlib import Path

import pytest

import toy
from ovkd_mmpose import Poses, read_poses
from ovkd_mmpose.app.analysis import Analyst


@pytest.fixture
def analyse(ovkd, small, tmp_path, monkeypatch):
    monkeypatch.setattr(small, "remember_features", lambda _: None)  # other tests share this predictor
    return lambda path: Analyst(small, tmp_path)(Path(path).absolute(), "cat", "nose, chin", 5, lambda items, _: items)


def test_a_photos_downloads_are_those_of_the_command(ovkd, analyse):
    table, points, picture = analyse("photos/cat.jpg").downloads
    ovkd("predict photos --species cat --keypoints nose,chin --format csv --out out")
    assert picture.read_bytes() == Path("out/cat.pose.jpg").read_bytes()
    assert Poses.load(points).record() == Poses.load("out/cat.json").record()
    assert table.read_text().splitlines()[1].startswith("cat.jpg,,,0,cat,nose,")


def test_a_clips_downloads_name_it_as_the_user_does(analyse):
    shown = analyse(toy.write_clip("walk.mp4", [image for image, _ in toy.cat_frames(2)]))
    files = {path.name.removeprefix("walk."): path for path in shown.downloads if path.exists()}
    assert sorted(files) == ["csv", "dlc.csv", "jsonl", "plot.png", "pose.mp4"]
    assert files["csv"].read_text().splitlines()[1].startswith("walk.mp4,0,")
    assert [poses.frame for poses in read_poses(files["jsonl"])] == [0, 1]
