import shutil

import cv2
import numpy as np
import pytest
from mmpose.apis import MMPoseInferencer, inference_topdown, init_model
from PIL import Image

import toy
from ovkd_mmpose import InputError, Predictor, model_files, set_prompts
from ovkd_mmpose.files import write_json
from ovkd_mmpose.io.coco import read_coco
from ovkd_mmpose.io.images import SAMPLE_PHOTO as PHOTO
from ovkd_mmpose.vocabulary.skeletons import named_skeletons

NAMES, PLACES = list(toy.CAT), np.array(list(toy.CAT.values()))


def test_it_finds_the_cats_face_without_a_box(small):
    poses = small.predict(PHOTO, species="Cat", keypoints=["Nose ", "L_eye", "rightEye"])
    assert (poses.names, poses.species) == (["Nose ", "L_eye", "rightEye"], "Cat")
    assert (poses.keypoints.shape, poses.scores.shape, poses.boxes.shape) == ((1, 3, 2), (1, 3), (1, 4))
    assert (poses.track_ids, poses.frame, poses.time) == (None, None, None)
    np.testing.assert_allclose(poses.keypoints[0], PLACES, atol=toy.NEAR)
    assert 0.7 < poses.scores.min() <= poses.scores.max() <= 1


def test_the_base_model_does_too():
    np.testing.assert_allclose(Predictor("ovkd-base").predict(PHOTO, "cat", NAMES).keypoints[0], PLACES, atol=toy.NEAR)


def test_left_and_right_are_the_animals_own(small, cat):
    mirrored = small.predict(cat[:, ::-1], "cat", ["nose", "right eye", "left eye"]).keypoints[0]
    np.testing.assert_allclose([450, 0] + mirrored * [-1, 1], PLACES, atol=toy.NEAR)


def test_other_words_find_the_same_points(small, cat):
    words = ["the pink end of its snout", "the eyeball on its left", "right pupil"]
    np.testing.assert_allclose(small.predict(cat, "cat", words, [toy.CAT_BOX]).keypoints[0], PLACES, atol=toy.NEAR)


@pytest.mark.parametrize(
    "words",
    [
        ["tail tip", "left back paw"],
        ["left wing", "dorsal fin", "trunk tip", "blowhole", "right horn tip"],
        ["coffee cup", "tip of the umbrella", "xqzt", "marker 3"],
    ],
)
def test_what_is_not_there_scores_low(small, cat, words):
    assert small.predict(cat, "cat", words, [toy.CAT_BOX]).scores.max() < 0.2


@pytest.mark.parametrize(("species", "count"), [("cat", 1), ("animal", 1), ("Katze", 1), ("sheep", 0), ("trout", 0)])
def test_an_animal_of_plainly_another_kind_is_not_found(small, cat, species, count):
    assert len(small.predict(cat, species, NAMES)) == count


def test_taught_names_need_no_language_model(cat):
    predictor = Predictor(device="cpu")
    for skeleton in named_skeletons():
        predictor.predict(cat, "cat", boxes=[toy.CAT_BOX], skeleton=skeleton)
    assert not predictor.model.estimator.text_encoder._loaded


@pytest.mark.parametrize(("shape", "value"), [((300, 300), 0), ((240, 640), 127), ((500, 300), 255), ((1, 1), 90)])
def test_a_blank_picture_has_no_animal_and_scores_low_everywhere(small, shape, value):
    blank = np.full((*shape, 3), value, np.uint8)
    nothing = small.predict(blank, "cat", NAMES, heatmaps=True)
    assert (nothing.keypoints.shape, nothing.scores.shape, nothing.boxes.shape) == ((0, 3, 2), (0, 3), (0, 4))
    assert small.predict(blank, "cat", boxes=[[-1, -1, *shape[::-1]]]).scores.max() < 0.1


def test_the_animal_is_found_in_a_large_padded_photo(small, cat):
    canvas = np.full((900, 1353, 3), 200, np.uint8)
    canvas[520:820, 100:551] = cat
    poses = small.predict(cv2.resize(canvas, None, fx=3, fy=3), "cat", NAMES)
    np.testing.assert_allclose(poses.keypoints[0] / 3 - (100, 520), PLACES, atol=toy.NEAR)


@pytest.mark.parametrize("boxes", [None, [toy.CAT_BOX]])
def test_a_point_depends_on_no_other_point(small, cat, boxes):
    alone = small.predict(cat, "cat", ["nose"], boxes)
    among = small.predict(cat, "cat", ["left wing", "its snout", "nose", "left eye", "nose"], boxes)
    for place in (2, 4):
        np.testing.assert_allclose(among.keypoints[:, place], alone.keypoints[:, 0], atol=0.01)
        np.testing.assert_allclose(among.scores[:, place], alone.scores[:, 0], atol=1e-4)


def test_batches_equal_single_calls_and_keep_their_order(small, cat):
    boxes = [[toy.CAT_BOX, [100, 50, 380, 290]], [], None, [[100, 50, 380, 290]]]
    images = [PHOTO, cat, cat[:, ::-1], Image.open(PHOTO)]
    together = list(small.predict_images(iter(images), "cat", NAMES, boxes))
    assert list(map(len, together)) == [2, 0, 1, 1]
    np.testing.assert_allclose(together[0].keypoints[1], together[3].keypoints[0], atol=0.01)
    for image, given, poses in zip(images, boxes, together, strict=True):
        np.testing.assert_allclose(small.predict(image, "cat", NAMES, given).keypoints, poses.keypoints, atol=0.01)


def test_pictures_before_a_bad_one_are_answered(small, cat):
    results = small.predict_images([cat, "missing.jpg"], "cat", NAMES)
    assert len(next(results)) == 1
    with pytest.raises(InputError, match="missing"):
        next(results)


def test_a_reader_may_reuse_its_array(small, cat):
    def frames():
        frame = cat.copy()
        yield frame
        frame[:] = 0
        yield frame

    assert list(map(len, small.predict_images(frames(), "cat", NAMES))) == [1, 0]


def test_a_species_alone_chooses_and_prints_a_skeleton(small, cat, capsys):
    assert len(small.predict(cat, "ocelot", boxes=[toy.CAT_BOX]).names) == 25
    assert "quadruped skeleton for ocelot: nose, left eye" in capsys.readouterr().err
    assert len(small.predict(cat, "kodkod").names) == 25
    assert "quadruped skeleton for kodkod, by its looks" in capsys.readouterr().err


@toy.needs_shared
@pytest.mark.parametrize(
    ("group", "part"), [("bird", "beak"), ("fish", "anal fin"), ("honey bee", "waist"), ("horse", "withers")]
)
def test_an_unlisted_species_gets_the_skeleton_that_it_looks_like(small, group, part):
    coco = read_coco(toy.SHARED / "data/zoo/train.json")
    image = next(image for _, image, category in coco.instances() if category["supercategory"] == group)
    assert part in small.predict(toy.SHARED / "data/zoo/images" / image["file_name"], f"x{group[:3]}").names


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("", None), "species"),
        (("cat", "nose, tail"), "list of names"),
        (("cat", []), "at least one"),
        (("cat", ["nose", " "]), "Keypoint 2 must be words"),
        (("cat", ["a b " * 300]), "602 tokens"),
        (("cat", ["x" * 10**7]), "may have 2,000"),
        (("cat", ["nose"] * 2001), "At most 2,000"),
    ],
)
def test_bad_prompts_are_named(small, cat, arguments, message):
    with pytest.raises(InputError, match=message):
        small.predict(cat, *arguments)


def test_mmposes_own_functions_agree(small, cat):
    expected = small.predict(cat, "cat", NAMES, [[0, 0, 451, 300]]).keypoints[0]
    bgr = cat[..., ::-1].copy()
    model = init_model(*model_files("ovkd-small"), device="cpu")
    set_prompts(model, "cat", NAMES)
    np.testing.assert_allclose(inference_topdown(model, bgr)[0].pred_instances.keypoints[0], expected, atol=0.01)
    inferencer = MMPoseInferencer(*model_files("ovkd-small"), device="cpu", det_model="whole_image")
    set_prompts(inferencer, "cat", NAMES)
    np.testing.assert_allclose(next(inferencer(bgr))["predictions"][0][0]["keypoints"], expected, atol=0.01)


def test_it_runs_a_kdsm_checkpoint_as_mmpose_does(trained, dots):
    photo, names, box = dots / "images/2000.png", toy.SKELETONS["cat"], [14, 8, 74, 64]
    model = init_model(trained.config, trained.checkpoint, device="cpu")
    set_prompts(model, "cat", names)
    theirs = inference_topdown(model, str(photo), [box])[0].pred_instances
    ours = Predictor(trained.checkpoint, device="cpu").predict(photo, "cat", names, [box])
    np.testing.assert_allclose(ours.keypoints, theirs.keypoints, atol=1e-3)
    np.testing.assert_allclose(ours.scores, theirs.keypoint_scores, atol=1e-5)


@toy.needs_shared
def test_ap10ks_skeleton_fits_its_sample_photos(small):
    folder = toy.SHARED / "data/benchmarks/ap10k_sample"
    coco, right = toy.read(folder / "test_ap10k.json"), []
    for annotation in coco["annotations"]:
        image = next(image for image in coco["images"] if image["id"] == annotation["image_id"])
        x, y, width, height = annotation["bbox"]
        poses = small.predict(
            folder / image["file_name"], "animal", boxes=[[x, y, x + width, y + height]], skeleton="ap10k"
        )
        truth = np.reshape(annotation["keypoints"], (-1, 3))
        right += list(
            np.linalg.norm(poses.keypoints[0] - truth[:, :2], axis=1)[truth[:, 2] > 0] < 0.1 * max(width, height)
        )
    assert np.mean(right) > 0.8


def test_the_test_tool_scores_a_shipped_name(tmp_path, script):
    shutil.copytree(PHOTO.parent, tmp_path / "images", ignore=shutil.ignore_patterns("*.py*"))
    points = np.column_stack([PLACES, [2, 2, 2]]).ravel().tolist()
    coco = dict(
        images=[dict(id=1, file_name=PHOTO.name, width=451, height=300)],
        categories=[dict(id=1, name="cat", keypoints=NAMES)],
        annotations=[dict(id=1, image_id=1, category_id=1, bbox=toy.CAT_BOX, keypoints=points)],
    )
    write_json(tmp_path / "val.json", coco)
    config = toy.ROOT / "configs/shipped/ovkd_small.py"
    script("tools/test.py", config, "ovkd-small", "--data-root", tmp_path, "--work-dir", tmp_path)
    assert toy.read(tmp_path / "val.scores.json")["overall"]["scores"]["PCK@0.1"] == 1
