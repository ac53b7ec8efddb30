"""The pipeline step that decides what a training sample is asked, and in which words."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np
from mmcv.transforms import BaseTransform
from mmpose.registry import TRANSFORMS
from numpy import random

from ...vocabulary import normalize_name
from ..crops import NOWHERE, Results
from .anatomy import BodyPlan, body_plans
from .wordings import wordings

_NO_SIDE = 0.04  # the share of other wordings that ask for "ear", which either ear answers


def _pick(options: Sequence[Any]) -> Any:
    return options[random.randint(len(options))]


def _some(names: Sequence[str], count: int) -> list[str]:
    """`count` of them, with no repeat before each has come once."""
    return [names[index] for index in np.resize(random.permutation(len(names)), count).tolist()] if names else []


@TRANSFORMS.register_module()
class RandomQuestions(BaseTransform):
    """Replace a sample's keypoints by a fixed number of questions. Comes after the crop.

    Args:
        count: questions a sample. Those not of the next two kinds ask for labelled points.
        derived: how many ask for points that follow from labelled ones, such as "middle of spine".
        absent: how many ask for parts that the animal lacks. Their place is outside the crop.
        reword: the chance that a question uses other words.
    """

    def __init__(self, count: int = 24, derived: int = 5, absent: int = 2, reword: float = 0.75) -> None:
        self.count, self.derived, self.absent, self.reword = count, derived, absent, reword

    def _in_words(self, name: str) -> str:
        if name not in wordings() or random.random() >= self.reword:
            return name
        if random.random() < _NO_SIDE:
            return re.sub(r"^(left|right) ", "", _pick([name, *wordings()[name][0][:3]]))
        return _pick(_pick(wordings()[name]))

    def transform(self, results: Results) -> Results:
        names = [normalize_name(name) for name in results["keypoint_names"]]
        rows = zip(names, results["transformed_keypoints"][0], results["keypoints_visible"][0], strict=True)
        labelled = {name: point for name, point, seen in rows if seen}
        plan = body_plans().get(results["supercategory"], BodyPlan({}, ()))
        derived = {name: point for name, point in plan.derive(labelled).items() if name not in names}
        absent = {name: NOWHERE for name in plan.absent if name not in names}

        asked = _some(list(derived), min(self.derived, len(derived))) + _some(list(absent), self.absent)
        asked += _some(list(labelled or absent), self.count - len(asked))
        points = labelled | derived | absent
        results["keypoint_names"] = tuple(map(self._in_words, asked))
        results["transformed_keypoints"] = np.array([[points[name] for name in asked]], dtype=np.float32)
        results["keypoints_visible"] = np.ones((1, len(asked)), dtype=np.float32)
        del results["keypoints"]  # they no longer match the names
        return results
