from dataclasses import replace

import numpy as np
import pytest
from mmpose.apis import inference_topdown, init_model

import toy
from ovkd_mmpose import InputError, adapt, model_files, read_labels, set_prompts
from ovkd_mmpose.inference.adaptation import _split


def test_odd_names_are_learned_and_scored_on_a_frame_that_was_held_out(adapted):
    assert adapted.accuracy.frames == 1
    assert adapted.accuracy.after["EPE"] < 5 < adapted.accuracy.before["EPE"]
    *_, (image, nose) = toy.cat_frames(30)
    poses = adapted.predictor.predict(image, "kitten")
    assert (poses.names, poses.edges, adapted.predictor.taught_species) == (["marker1", "marker2"], ((0, 1),), "cat")
    np.testing.assert_allclose(poses.keypoints[0], [nose, nose - (45, 55)], atol=8)


def test_other_names_and_other_kinds_of_animal_are_answered_as_before(adapted, small, cat):
    for species, names, same in (("cat", ["marker1", "left eye"], slice(1, 2)), ("wren", ["marker1"], slice(1))):
        ours, shipped = (one.predict(cat, species, names, [toy.CAT_BOX]) for one in (adapted.predictor, small))
        np.testing.assert_allclose(ours.keypoints[:, same], shipped.keypoints[:, same], atol=1e-2)
        np.testing.assert_allclose(ours.scores[:, same], shipped.scores[:, same], atol=1e-4)


def test_mmpose_loads_the_folder_which_names_no_path(adapted):
    model, (image, nose) = init_model(*model_files(adapted.folder), device="cpu"), next(toy.cat_frames(1))
    set_prompts(model, "cat", ["Marker_1"])
    (result,) = inference_topdown(model, image[..., ::-1].copy(), [[*(nose - (54, 64)), *(nose + 9)]])
    np.testing.assert_allclose(result.pred_instances.keypoints[0, 0], nose, atol=5)
    assert '"/' not in (adapted.folder / "config.json").read_text()


def test_what_is_scored_is_not_trained_on(tmp_path):
    labels = read_labels(toy.write_deeplabcut(tmp_path, 10))
    for image in labels.images:
        image["group"] = "one video"
    train, held, goes_on = _split(labels, None)
    assert (len(train.images), len(held.images), goes_on) == (8, 2, True)
    assert not any(image in train.images for image in held.images)
    with pytest.raises(InputError, match="among both"):
        _split(labels, held)
    for image in labels.images:
        image["yolo_split"] = {1: "val", 2: "test"}.get(image["id"], "train")
    train, held, goes_on = _split(labels, None)
    assert (len(train.images), held.images[0]["id"], goes_on) == (8, 1, False)


def test_the_same_frames_are_held_out_wherever_the_project_lies(tmp_path):
    projects = (read_labels(toy.write_deeplabcut(tmp_path / place, 10)) for place in ("a", "b", "c/d"))
    assert len({tuple(image["id"] for image in _split(labels, None)[1].images) for labels in projects}) == 1


def test_two_runs_in_one_second_give_the_same_model(tmp_path, monkeypatch):
    monkeypatch.setattr("mmengine.runner.runner.time.strftime", lambda *_: "20200101_000000")
    labels = read_labels(toy.write_deeplabcut(tmp_path, 1))
    for name in "ab":
        adapt(labels, tmp_path / name, effort=0.01)
    assert (tmp_path / "a/model.safetensors").read_bytes() == (tmp_path / "b/model.safetensors").read_bytes()


def test_an_earlier_model_is_neither_replaced_nor_adapted_again(adapted, tmp_path):
    labels = read_labels(toy.write_deeplabcut(tmp_path, 1))
    with pytest.raises(InputError, match="is not empty"):
        adapt(labels, adapted.folder)
    with pytest.raises(InputError, match="adapt again with all"):
        adapt(labels, tmp_path / "new", adapted.folder)


@pytest.mark.parametrize(
    ("taught", "asked", "used"),
    [("mouse", "Mice", True), ("mouse", "animal", True), ("animal", "mouse", True), ("mouse", "cat", False)],
)
def test_which_species_the_taught_names_are_for(adapted, monkeypatch, taught, asked, used):
    head = adapted.predictor.model.head
    monkeypatch.setattr(head, "skeletons", [replace(head.skeletons[0], title=taught)])
    assert head.finds(asked) is used and head.finds("animal")
