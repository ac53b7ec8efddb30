import numpy as np
import pytest
import yaml

import toy
from ovkd_mmpose import InputError
from ovkd_mmpose.datasets import RandomFraming, RandomPromptFlip, RandomQuestions
from ovkd_mmpose.datasets.words.anatomy import body_plans, synonyms
from ovkd_mmpose.datasets.words.wordings import wordings
from ovkd_mmpose.vocabulary import can_mirror, normalize_name
from ovkd_mmpose.vocabulary.skeletons import named_skeletons

TAUGHT = yaml.safe_load((toy.ROOT / "configs/_base_/taught.yaml").read_bytes())["taught"]
POINTS = {"Withers": (30, 40), "middle of spine": (100, 40), "tail_base": (170, 60), "right ear tip": (20, 20)}


def sample(species="dog", supercategory="mammal", hidden=()):
    points = np.array([[*POINTS.values(), (0, 0)]], dtype=np.float32)
    return dict(
        img=np.full((100, 200, 3), 200, np.uint8),
        img_shape=(100, 200),
        species=species,
        supercategory=supercategory,
        keypoint_names=(*POINTS, "belly"),
        hidden_names=hidden,
        keypoints=points,
        transformed_keypoints=points,
        keypoints_visible=np.array([[1, 1, 1, 1, 0]]),
        bbox_center=np.array([[100.0, 50]]),
        bbox_scale=np.array([[170.0, 80]]),
    )


def ask(results, **options):
    """The places of the parts that are taught as visible, and the names of those that are taught as not."""
    asked = RandomQuestions(**dict(count=999, derived=99, absent=999, reword=0) | options)(results)
    rows = list(zip(asked["keypoint_names"], asked["transformed_keypoints"][0].tolist(), strict=True))
    return {name: tuple(place) for name, place in rows if place[0] >= 0}, {name for name, place in rows if place[0] < 0}


def test_questions_are_labelled_derived_hidden_or_absent_points():
    seen, unseen = ask(sample(hidden=("left ear tip", "left front wrist", "left front elbow")))
    assert seen == {
        **{"withers": (30, 40), "middle of back": (100, 40), "tail base": (170, 60), "right ear tip": (20, 20)},
        **{"upper back": (51, 40), "lower back": (135, 50), "ear tip": (20, 20)},
    }
    assert {"left ear tip", "left forearm", "beak", "right wing tip", "wing tip", "trunk tip", "blowhole"} <= unseen
    assert unseen.isdisjoint(["belly", "left shin", "forearm", "tail tip"])  # nothing is known of these


def test_a_rare_part_is_absent_only_on_species_that_lack_it():
    assert "left horn tip" in ask(sample("dog"))[1]
    assert "left horn tip" not in ask(sample("mountain goat"))[1]
    assert "trunk tip" not in ask(sample("African Elephant"))[1]


def test_a_derived_point_keeps_its_place_when_a_border_hides_what_it_follows_from():
    np.random.seed(0)
    framing, between_hidden_ends = RandomFraming(1.1, near=1, input_size=(84, 84)), 0
    for _ in range(200):
        crop = framing(sample())
        true_place, window = crop["crop_matrix"] @ [135, 50, 1], crop["window"]
        seen, _ = ask(crop)
        assert ("lower back" in seen) == ((true_place >= window[:2]) & (true_place < window[2:])).all()
        if "lower back" in seen:
            np.testing.assert_allclose(seen["lower back"], true_place, atol=0.01)
            between_hidden_ends += "tail base" not in seen
    assert between_hidden_ends > 50


def test_a_mirror_exchanges_the_hidden_side():
    assert RandomPromptFlip(1)(sample(hidden=("left ear tip",)))["hidden_names"] == ("right ear tip",)


def test_an_unknown_supercategory_is_refused_unless_only_labels_are_asked():
    with pytest.raises(InputError, match="no rules for the supercategory 'dragon'"):
        ask(sample(supercategory="dragon"))
    seen, unseen = ask(sample(supercategory="dragon"), derived=0, absent=0)
    assert (len(seen), unseen) == (5, set())


def test_other_words_stay_with_their_point():
    np.random.seed(0)
    asked = [ask(sample(), reword=1, absent=0, derived=0)[0] for _ in range(30)]
    for_withers = {text for seen in asked for text, place in seen.items() if place == (30, 40)}
    assert len(for_withers) > 15
    assert for_withers <= {text for group in wordings()["withers"] for text in group}


def test_derived_points_move_with_the_animal_and_are_never_absent_too():
    for title, plan in body_plans().items():
        assert all(sum(r.values()) == pytest.approx(1) for recipes in plan.between.values() for r in recipes)
        assert {part for group in plan.lacks if not group.but_on for part in group.parts}.isdisjoint(plan.between), (
            title
        )


def test_the_named_skeletons_ask_for_taught_names_which_can_all_be_mirrored():
    assert TAUGHT["synonyms"] == synonyms()
    assert can_mirror(TAUGHT["names"])
    asked = {normalize_name(words) for skeleton in named_skeletons().values() for words in skeleton.prompts}
    assert asked <= {*TAUGHT["names"], *TAUGHT["synonyms"]}


@toy.needs_shared
def test_the_list_of_taught_names_is_that_of_the_training_files(script, tmp_path):
    files = [toy.SHARED / f"data/{name}/train.json" for name in ("wild", "lab", "zoo")]
    script("tools/list_parts.py", *files, "--out", tmp_path / "taught.yaml")
    assert yaml.safe_load((tmp_path / "taught.yaml").read_bytes())["taught"] == TAUGHT
