import numpy as np
import pytest

from ovkd_mmpose.datasets import RandomQuestions
from ovkd_mmpose.datasets.words.anatomy import body_plans
from ovkd_mmpose.datasets.words.wordings import wordings


def texts(name):
    return {text for group in wordings()[name] for text in group}


def test_derived_points_move_with_the_animal_and_are_never_absent_too():
    for plan in body_plans().values():
        assert all(sum(r.values()) == pytest.approx(1) for recipes in plan.between.values() for r in recipes)
        assert not set(plan.absent) & set(plan.between)
        assert {*plan.absent, *plan.between} <= set(wordings())


def ask(group="dog", **options):
    points = np.array([[[10, 20], [50, 40], [30, 80], [7, 7]]], dtype=np.float32)
    names = ("Withers", "tail_base", "right front elbow", "belly")
    sample = dict(keypoints=points, transformed_keypoints=points, keypoints_visible=np.array([[1, 1, 1, 0]]))
    asked = RandomQuestions(**options)(dict(sample, keypoint_names=names, supercategory=group))
    return list(zip(asked["keypoint_names"], map(tuple, asked["transformed_keypoints"][0].tolist()), strict=True))


def test_questions_are_labelled_derived_or_absent_points():
    asked = ask(count=12, absent=2, reword=0)
    inside = {name: point for name, point in asked if point[0] > 0}
    assert len(asked) == 12
    assert inside == {
        **{"withers": (10, 20), "tail base": (50, 40), "right front elbow": (30, 80), "right shoulder": (22, 56)},
        **{"upper spine": (14, 22), "middle of spine": (30, 30), "lower spine": (42, 36)},
    }
    absent = [name for name, point in asked if point[0] < 0]
    assert len(absent) == 2
    assert set(absent) <= set(body_plans()["dog"].absent)


def test_other_words_stay_with_their_point_and_unknown_animals_lack_nothing():
    np.random.seed(0)
    asked = ask("axolotl", count=90, reword=1)
    assert {point for _, point in asked} == {(10, 20), (50, 40), (30, 80)}
    for_withers = {name for name, point in asked if point == (10, 20)}
    assert len(for_withers) > 15
    assert for_withers <= {"withers", *texts("withers")}
