import json
import sys
from pathlib import Path

import numpy as np
import pytest

import toy
from ovkd_mmpose import InputError
from ovkd_mmpose.io.boxes import BoxFile, checked_boxes

IMAGE = np.zeros((100, 200, 3))


@pytest.mark.parametrize("boxes", [[[-5, 2, 30, 40]], (-5, 2, 30, 40), np.array([[-5, 2, 30, 40, 0.9]])])
def test_forms_of_one_box(boxes):
    assert checked_boxes(boxes, IMAGE).tolist() == [[-5, 2, 30, 40]]


@pytest.mark.parametrize(
    ("boxes", "message"),
    [
        ([[50, 50, 20, 20]], "reversed"),
        ([[0, 0, np.nan, 5]], "finite"),
        ([[200, 0, 250, 50]], "outside"),
        ([[0.1, 0.1, 0.9, 0.9]], "shares"),
        ([[0, 0, 1e9, 5]], "far larger"),
        (np.ones((10_001, 4)), "may have 10,000"),
        ([[1, 2, 3]], "four numbers"),
        ([[1, 2, 3, 4], [1]], "four numbers"),
    ],
)
def test_bad_boxes_are_named(boxes, message):
    with pytest.raises(InputError, match=message):
        checked_boxes(boxes, IMAGE)


def test_the_longest_matching_name_counts(tmp_path):
    (tmp_path / "b.json").write_text(json.dumps({"a.jpg": [1], "day2\\a.jpg": [2]}), encoding="utf-8-sig")
    file = BoxFile(tmp_path / "b.json")
    assert [file.boxes_for(Path(name)) for name in ("day1/a.jpg", "x/day2/a.jpg")] == [[1], [2]]
    with pytest.raises(InputError, match="does not list"):
        file.boxes_for(Path("ba.jpg"))


def test_a_picture_that_is_listed_twice_is_refused(tmp_path):
    (tmp_path / "b.json").write_text('{"a.jpg": [[0, 0, 5, 5]], "a.jpg": [[6, 6, 9, 9]]}')
    with pytest.raises(InputError, match=r"'a\.jpg' twice"):
        BoxFile(tmp_path / "b.json")


def test_coco_boxes_become_corners(dots):
    assert BoxFile(dots / "test.json").boxes_for(dots / "images/2000.png") == [[14, 8, 74, 64]]


def test_a_whole_path_names_its_picture(tmp_path):
    (tmp_path / "b.json").write_text(json.dumps({str(tmp_path / "a.jpg"): [1], "a.jpg": [2]}))
    assert BoxFile(tmp_path / "b.json").boxes_for(tmp_path / "a.jpg") == [1]


def test_accents_match_however_they_are_stored(tmp_path):
    (tmp_path / "b.json").write_text(json.dumps({"di\u0301a.jpg": [1], "ma\u00f1ana.jpg": [2]}))
    file = BoxFile(tmp_path / "b.json")
    assert [file.boxes_for(Path(name)) for name in ("d\u00eda.jpg", "man\u0303ana.jpg")] == [[1], [2]]


def test_two_spellings_of_one_path_are_refused(tmp_path):
    (tmp_path / "b.json").write_text(json.dumps({"day/a.jpg": [1], "./day\\a.jpg": [2]}))
    with pytest.raises(InputError, match="more than once"):
        BoxFile(tmp_path / "b.json").boxes_for(Path("day/a.jpg"))


def test_finding_an_image_takes_no_more_steps_among_many_of_its_name(tmp_path):
    def steps(count):
        (tmp_path / "b.json").write_text(json.dumps({f"day{day}/a.jpg": [day] for day in range(count)}))
        file, events, tracer = BoxFile(tmp_path / "b.json"), [], sys.gettrace()

        def trace(*event):
            events.append(event)
            return trace

        sys.settrace(trace)
        try:
            assert file.boxes_for(Path("day1/a.jpg")) == [1]
        finally:
            sys.settrace(tracer)
        return len(events)

    assert steps(5000) < 2 * steps(2)


@pytest.mark.parametrize(
    ("boxes", "message"),
    [
        ({0: [], 2: [[50, 50, 20, 20]]}, "Frame 2 of .* reversed"),
        ({"2": [[300, 0, 350, 50]]}, "Frame 2 of .* outside"),
        ({"1": [], "3": []}, "frame 3, but .* from 0 to 2"),
        ({"1": [], "01": []}, "frame 1 twice"),
        ({"first": []}, "by frame number"),
    ],
)
def test_all_of_a_videos_boxes_are_checked_before_its_first_frame(small, tmp_path, boxes, message):
    clip = toy.write_clip(tmp_path / "clip.mp4", [IMAGE.astype(np.uint8)] * 3)
    with pytest.raises(InputError, match=message):
        small.predict_video(clip, "cat", boxes=boxes)
