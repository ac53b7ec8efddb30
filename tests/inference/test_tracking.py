from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
import torch

import toy
from ovkd_mmpose import InputError, Poses, Predictor, smoothed
from ovkd_mmpose.inference.crop_model import Answer
from ovkd_mmpose.inference.detection import Detector, detector_class, each_species
from ovkd_mmpose.inference.frame_choice import worth_labelling
from ovkd_mmpose.inference.tracking import Tracker, overlap
from ovkd_mmpose.io.video import Frame, Video


def test_an_animal_is_followed_lost_and_found_again(small, tmp_path):
    images, noses = zip(*toy.cat_frames(16, absent=(0, 12, 13)), strict=True)
    clip = toy.write_clip(tmp_path / "a.mp4", images)
    frames = list(small.predict_video(clip, "cat", ["nose"]))
    assert [(p.frame, p.time, p.ids) for p in frames] == [(n, n / 25, [0] * (n not in (0, 12, 13))) for n in range(16)]
    for poses, nose in zip(frames, noses, strict=True):
        assert np.abs(poses.keypoints - nose).max(initial=0) < 12
    other = small.predict_video(clip, "cat", ["tail tip", "nose"])
    for poses, again in zip(frames[:4], other, strict=False):
        np.testing.assert_allclose(again.keypoints[:, 1:], poses.keypoints, atol=1e-2)


def test_boxes_of_the_first_frame_are_followed_and_keep_their_ids(small, tmp_path):
    images, noses = zip(*toy.cat_frames(12), strict=True)
    clip = toy.write_clip(tmp_path / "a.mp4", [np.vstack([image, image[:, ::-1]]) for image in images])
    *_, last = small.predict_video(clip, "cat", ["nose"], [[120, 210, 240, 300], [20, 30, 140, 120]])
    assert last.ids == [0, 1]
    np.testing.assert_allclose(last.keypoints[:, 0], [(259 - noses[-1][0], 180 + noses[-1][1]), noses[-1]], atol=12)


@pytest.mark.parametrize(
    ("places", "batches"), [(range(0, 16, 2), [2, 2, 2, 2]), ([0, 0, 20, 20, 20, 20], [2, 2, 1, 2])]
)
def test_frames_share_a_batch_unless_the_animal_leaves_its_foreseen_box(places, batches):
    asked = []

    def answer(crops):
        """A frame's one pixel says where the animal is. The pose keeps its crop's box as its region."""
        asked.extend([len(crops)] if crops else [])
        poses = [Answer(np.array([[x.item(), 0.0]]), np.ones(1), None, box, box=box) for x, box in crops]
        return list(zip(poses, poses, strict=True))

    tracker = Tracker(None, answer, False, {})
    frames = [Frame(number, 0.0, np.array([x])) for number, x in enumerate(places)]
    for start in range(0, len(frames), 2):
        pair = frames[start : start + 2]
        given = None if start else np.array([[0.0, 0, 100, 100]])
        for frame, ((_, box, pose),) in zip(pair, tracker.steps(pair, given), strict=True):
            assert pose.keypoints[0, 0] == frame.image.item() and overlap(pose.region, box) >= 0.85
    assert asked == batches


def test_boxes_of_later_frames_are_used_as_they_are_given(small, tmp_path):
    clip = toy.write_clip(tmp_path / "a.mp4", [image for image, _ in toy.cat_frames(6)])
    boxes = {number: [[20 + 3 * number, 30, 141 + 3 * number, 125]] for number in (0, 1, 4, 5)}
    frames = list(small.predict_video(clip, "cat", ["nose"], boxes))
    assert [poses.frame for poses in frames] == list(range(6))
    for number, _, image in Video(clip).frames(boxes.__contains__):
        alone = small.predict(image, "cat", ["nose"], boxes[number])
        np.testing.assert_allclose(frames[number].keypoints, alone.keypoints, atol=1e-2)


def test_given_boxes_go_to_the_nearest_tracks():
    def box(x):
        return [x, 0, x + 10, 10]

    tracker = Tracker(None, None, False, {0: (np.array(box(0)), 0), 1: (np.array(box(12)), 0)})

    def after(*places):
        tracker._assign(np.reshape([box(x) for x in places], (-1, 4)))
        return {track.id: track.box[0] for track in tracker.tracks if not track.lost}

    assert after(19, 7) == {0: 7, 1: 19}  # though 7 is nearer to track 1
    assert after(200, 20) == {1: 20, 2: 200}
    assert after() == {}
    assert after(8, 201) == {0: 8, 2: 201}


def track(xs, scores):
    one = Poses(
        "cat", ["nose"], np.zeros((1, 1, 2)), np.ones((1, 1)), np.array([[0, 0, 9, 9]]), track_ids=np.array([5])
    )
    return [
        replace(one, keypoints=np.array([[[x, 0.0]]]), scores=np.array([[score]]), frame=number)
        for number, (x, score) in enumerate(zip(xs, scores, strict=True))
    ]


def test_smoothing_removes_a_jump_and_neither_lags_nor_uses_unsure_points():
    def smooth(xs, scores):
        return [poses.keypoints[0, 0, 0] for poses in smoothed(track(xs, scores), 5)]

    assert smooth([1, 1, 1, 50, 1, 1], [1] * 6) == [1] * 6
    assert smooth([0, 1, 2, 3, 4, 5], [1] * 6) == [0, 1, 2, 3, 4, 5]
    assert smooth([0, 1, 2, 99, 4, 5, 6], [1, 1, 1, 0.1, 1, 1, 1]) == [0, 1, 2, 99, 4, 5, 6]
    assert smooth([7], [1]) == [7]


def test_frames_to_label_cover_the_postures():
    frames = track([0] * 8 + [9] * 8, np.tile(np.linspace(0.9, 1, 8), 2))
    assert worth_labelling(frames, (9, 9), 2) == [2, 10]
    assert len(set(worth_labelling(track([0] * 4, [1] * 4), (9, 9), 9))) == 4


def test_a_closed_set_detector_knows_some_species_and_says_which():
    classes = ["N/A", "person", "bird", "cat", "mouse", "keyboard"]
    assert [detector_class(s, classes, "it") for s in ("Tabby_Cats", "zebra finch", "woman")] == [
        "cat",
        "bird",
        "person",
    ]
    for species in ("mouse", "fly"):
        with pytest.raises(InputError, match=f"doesn't know the animal '{species}'. It knows: person, bird, cat."):
            detector_class(species, classes, "it")


def test_detr_finds_both_cats_and_they_keep_their_ids(cat, tmp_path):
    predictor = Predictor(detector="facebook/detr-resnet-50")
    predictor.detector.pipeline.image_processor.size = dict(shortest_edge=300, longest_edge=600)
    pair = np.hstack([cat, np.full((300, 150, 3), 255, np.uint8), cat])
    first, second = predictor.predict_video(
        toy.write_clip(tmp_path / "a.mp4", [pair] * 2), "cat", ["nose"], detect_every=1
    )
    assert first.ids == second.ids == [0, 1]
    np.testing.assert_allclose(np.sort(first.keypoints[:, 0, 0]), [264, 601 + 264], atol=toy.NEAR)
    np.testing.assert_allclose(first.keypoints, second.keypoints, atol=toy.NEAR)
    with pytest.raises(InputError, match="doesn't know"):
        predictor.predict_images([], "fly")


@pytest.mark.parametrize(
    ("species", "animals"),
    [
        ("sheep, dog", ["sheep", "dog"]),
        ("Sheep, cows, and dogs", ["Sheep", "cows", "dogs"]),
        ("sheep/dog; cat or bird & cow", ["sheep", "dog", "cat", "bird", "cow"]),
        ("sheep dog", ["sheep dog"]),
        ("black and white cat and a dog", ["black and white cat", "a dog"]),
        ("BALB/c mouse", ["BALB/c mouse"]),
    ],
)
def test_a_list_of_species_is_told_from_one_long_name(species, animals):
    assert each_species(species) == animals


def test_a_detector_looks_for_every_species_that_is_named(clip, tmp_path):
    detector = Detector(str(toy.write_tiny_owl(tmp_path, clip)), torch.device("cpu"))
    assert detector.labels("fox and hare") == ["a fox.", "a hare."]

    def closed_set(*_, **__):
        boxes = {label: dict(xmin=20 * n, ymin=0, xmax=20 * n + 10, ymax=10) for n, label in classes.items()}
        return [dict(label=label, score=0.9, box=box) for label, box in boxes.items()]

    classes = {0: "sheep", 1: "cat", 2: "dog"}
    closed_set.model = SimpleNamespace(config=SimpleNamespace(id2label=classes))
    detector.pipeline, detector.zero_shot = closed_set, False
    picture = np.zeros((20, 60, 3), np.uint8)
    assert sorted(detector(picture, "sheep, dog")[:, 0]) == [0, 40]
    with pytest.raises(InputError, match="doesn't know the animal 'goat'"):
        detector(picture, "goat, dog")


def test_a_zero_shot_detector_is_prompted_with_the_species(clip, cat, tmp_path):
    toy.write_tiny_owl(tmp_path, clip)
    predictor, read = Predictor(detector=tmp_path), []
    detector = predictor.detector.pipeline
    detector.model.register_forward_pre_hook(lambda _, __, given: read.extend(given["input_ids"]), with_kwargs=True)
    boxes = predictor.predict(cat, "Red_Fox", ["nose"]).boxes
    assert detector.tokenizer.decode(read[0], skip_special_tokens=True).startswith("a red fox")
    assert len(boxes) == 4 and boxes.min() >= 0 and boxes.max(axis=0)[2:].tolist() == [451, 300]
    with pytest.raises(InputError, match="no object detector"):
        Predictor(detector=clip)
