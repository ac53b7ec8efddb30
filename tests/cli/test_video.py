import errno
from itertools import islice
from pathlib import Path

import numpy as np
import pytest

import toy
from ovkd_mmpose import read_poses
from ovkd_mmpose.io.video import Video
from ovkd_mmpose.visualization.poses import color_of

COMMAND = "predict cat.mp4 --species cat --keypoints nose --out out"


@pytest.fixture
def noses(ovkd):
    images, noses = zip(*toy.cat_frames(6), strict=True)
    toy.write_clip("cat.mp4", images)
    return noses


@pytest.mark.parametrize("fault", [KeyboardInterrupt(), OSError(errno.ENOSPC, "No space left on device")])
def test_an_interrupted_run_keeps_its_frames_and_goes_on(ovkd, noses, small, monkeypatch, fault):
    def broken(*arguments, **options):
        yield from islice(type(small).predict_video(small, *arguments, **options), 4)
        raise fault

    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"130|error: No space left"):
        patch.setattr(small, "predict_video", broken)
        ovkd(COMMAND)
    kept = Path("out/cat.partial.jsonl").read_bytes()
    assert kept.count(b"\n") == 1 + 4
    with pytest.raises(SystemExit, match="Add --resume"):
        ovkd(COMMAND)
    with pytest.raises(SystemExit, match="other keypoints"):
        ovkd(f"{COMMAND} --keypoints chin --resume")
    ovkd(f"{COMMAND} --resume")
    assert Path("out/cat.jsonl").read_bytes().startswith(kept)
    assert sorted(path.name[4:] for path in Path("out").iterdir()) == [
        "csv",
        "dlc.csv",
        "jsonl",
        "plot.png",
        "pose.mp4",
    ]
    np.testing.assert_allclose([poses.keypoints[0, 0] for poses in read_poses("out/cat.jsonl")], noses, atol=12)
    *_, last = Video("out/cat.pose.mp4").frames()
    dot = np.argwhere(np.abs(last.image[:, :640] - np.array(color_of(0))).max(axis=2) < 40).mean(axis=0)[::-1]
    assert last.number == 5 and np.abs(dot * 260 / 640 - noses[5]).max() < 12


def test_resuming_a_finished_video_adds_formats_and_spares_corrections(ovkd, noses, small, monkeypatch):
    ovkd(f"{COMMAND} --no-pictures")
    Path("out/cat.csv").write_text("corrected")
    monkeypatch.setattr(small, "predict_video", None)
    ovkd(f"{COMMAND} --no-pictures --resume --format csv sleap")
    assert Path("out/cat.csv").read_text() == "corrected" and Path("out/cat.slp").exists()


def test_blank_frames_give_empty_records_and_a_broken_video_stops_no_other(ovkd, capsys):
    toy.write_clip("photos/blank.mp4", [np.full((60, 80, 3), 128, np.uint8)] * 5)
    ovkd("predict photos/blank.mp4 --species quokka --out blank --format csv dlc sleap coco")
    assert [(poses.frame, len(poses)) for poses in read_poses("blank/blank.jsonl")] == [(n, 0) for n in range(5)]
    Path("photos/a.mp4").write_text("no video")
    with pytest.raises(SystemExit, match="Can't read the video"):
        ovkd("predict photos --species cat --out out --no-pictures")
    assert Path("out/blank.jsonl").exists() and Path("out/cat.json").exists()


def test_frames_to_label_are_the_videos_own(ovkd, noses):
    ovkd("frames cat.mp4 --species cat --count 2 --out picked --format dlc")
    pictures = sorted(Path("picked").glob("*.png"))
    assert len(pictures) == 2 and pictures[0].as_posix() in Path("picked/predictions.dlc.csv").read_text()
    frame = next(Video("cat.mp4").frames(lambda number: number == int(pictures[1].stem[3:])))
    np.testing.assert_array_equal(toy.read_image(pictures[1]), frame.image)


def test_a_frame_that_does_not_decode_has_no_animal_and_the_rest_go_on(ovkd):
    images, noses = zip(*toy.cat_frames(4), strict=True)
    toy.write_mjpeg("cat.avi", images, broken=[1])
    for again in ("", "--resume"):
        with pytest.raises(SystemExit, match="1 of its frames, from frame 1"):
            ovkd(f"predict cat.avi --species cat --keypoints nose --out out --no-pictures {again}")
    results = list(read_poses("out/cat.jsonl"))
    assert [(poses.frame, poses.ids) for poses in results] == [(0, [0]), (1, []), (2, [0]), (3, [0])]
    np.testing.assert_allclose(results[3].keypoints[0, 0], noses[3], atol=12)


def test_a_raw_stream_without_a_rate_needs_fps(ovkd):
    toy.write_mjpeg("cat.mjpeg", [image for image, _ in toy.cat_frames(2)])
    command = "predict cat.mjpeg --species cat --keypoints nose --out out"
    with pytest.raises(SystemExit, match=r"doesn't state its frame rate\. Give it with --fps"):
        ovkd(command)
    ovkd(f"{command} --fps 10")
    assert [poses.time for poses in read_poses("out/cat.jsonl")] == [0, 0.1]
    assert [frame.time for frame in Video("out/cat.pose.mp4").frames()] == [0, 0.1]
    with pytest.raises(SystemExit, match=r"--fps 10\.0, not 20"):
        ovkd(f"{command} --fps 20 --resume")
