"""The pipeline step that decides what a training sample is asked, and in which words."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from mmcv.transforms import BaseTransform
from mmpose.registry import TRANSFORMS
from numpy import random

from ...vocabulary import mirror_name
from ..crops import NOWHERE, Results, only_within
from .anatomy import BodyPlan, body_plan, common_parts, taught_name
from .wordings import wordings

_DERIVED_WEIGHT = 0.5  # a rule places a point less well than a labeller does
HIDDEN_WEIGHT = 0.4  # labellers also leave out parts that can just be seen
_ABSENT_WEIGHT = 0.5
_EITHER_SIDE = 4  # questions a sample


@cache
def without_side(name: str) -> str:
    """The name that either side answers: "ear tip" for "left ear tip"."""
    return taught_name(" ".join(word for word in name.split() if word not in ("left", "right")))


def _pick(options: Sequence[Any]) -> Any:
    return options[random.randint(len(options))]


def _some(names: Iterable[str], count: int) -> list[str]:
    """At most `count` of them, in any order."""
    listed = list(names)
    return [listed[index] for index in random.permutation(len(listed))[:count]]


class Facts(NamedTuple):
    """All that is known of one animal, by taught name."""

    labelled: dict[str, np.ndarray]
    derived: dict[str, np.ndarray]
    either_side: dict[str, np.ndarray]
    hidden: list[str]
    absent: list[str]


def facts_of(labelled: Mapping[str, np.ndarray], hidden: Sequence[str], plan: BodyPlan, species: str) -> Facts:
    """Add to an animal's labels what its body plan implies. No name ends up under two headings."""
    derived = {name: point for name, point in plan.derive(labelled).items() if name not in labelled}
    seen = {**labelled, **derived}
    sides = {without_side(name): seen[name] for name in _some(seen, len(seen))}
    either_side = {name: point for name, point in sides.items() if name not in seen}

    def unseen(names: Sequence[str]) -> list[str]:
        listed = set(names)
        on_neither_side = [without_side(name) for name in names if mirror_name(name) in listed]
        return [name for name in dict.fromkeys([*names, *on_neither_side]) if name not in seen and name not in sides]

    all_hidden = unseen([*hidden, *plan.hidden_with(set(hidden))])
    absent = [name for name in unseen(plan.absent_on(species)) if name not in all_hidden]
    return Facts(dict(labelled), derived, either_side, all_hidden, absent)


@TRANSFORMS.register_module()
class RandomQuestions(BaseTransform):
    """Replace a sample's keypoints by questions. Comes after the crop.

    It asks for the labelled points, and for those in `hidden_names`, whose place is outside the crop. A few
    questions leave the side open, as "ear" does. The sample's supercategory must be in anatomy.yaml, unless
    `derived` and `absent` are both 0.

    Args:
        count: the most questions a sample.
        derived: how many ask for points that follow from labelled ones, such as "left forearm".
        absent: how many ask for parts that the animal lacks.
        reword: the chance that a question uses other words.
    """

    def __init__(self, count: int = 64, derived: int = 10, absent: int = 8, reword: float = 0.75) -> None:
        self.count, self.derived, self.absent, self.reword = count, derived, absent, reword

    def _in_words(self, name: str) -> str:
        if random.random() >= self.reword or name not in wordings():
            return name
        return _pick(_pick(wordings()[name]))

    def facts(self, results: Results, points: np.ndarray) -> Facts:
        """What is known of a sample whose keypoints lie at `points` (K, 2)."""
        rows = zip(results["keypoint_names"], points, results["keypoints_visible"][0], strict=True)
        labelled = {taught_name(name): point for name, point, seen in rows if seen}
        hidden = list(map(taught_name, results.get("hidden_names", ())))
        plan = body_plan(results["supercategory"]) if self.derived or self.absent else BodyPlan({}, ())
        return facts_of(labelled, hidden, plan, results["species"])

    def _of_a_photo(self, results: Results) -> Results:
        """A photo with no animal has none of the parts. Of one with animals, nothing is known."""
        asked = _some(common_parts(), 2 * self.absent or 1)
        weight = 0 if results["kinds"] else _ABSENT_WEIGHT
        return self._with_questions(results, dict.fromkeys(asked, weight), {})

    def _with_questions(self, results: Results, weights: dict[str, float], places: dict[str, np.ndarray]) -> Results:
        asked = list(weights)[: self.count]
        points = np.array([[places.get(name, NOWHERE) for name in asked]], dtype=np.float32)
        results["keypoint_names"] = tuple(map(self._in_words, asked))
        results["transformed_keypoints"] = only_within(points, results["window"]) if "window" in results else points
        results["keypoints_visible"] = np.array([[weights[name] for name in asked]], dtype=np.float32)
        del results["keypoints"]  # they no longer match the names
        return results

    def transform(self, results: Results) -> Results:
        if not results["keypoint_names"]:
            return self._of_a_photo(results)
        # A point under a border still has its true place, from which others follow.
        points = results["uncovered_keypoints" if "window" in results else "transformed_keypoints"]
        facts = self.facts(results, points[0])
        weights = dict.fromkeys(_some(facts.absent, self.absent), _ABSENT_WEIGHT)
        weights |= dict.fromkeys(_some(facts.derived, self.derived), _DERIVED_WEIGHT)
        weights |= dict.fromkeys(_some(facts.either_side, _EITHER_SIDE), _DERIVED_WEIGHT)
        weights |= dict.fromkeys(_some(facts.labelled, self.count), 1.0)
        weights |= dict.fromkeys(_some(facts.hidden, self.count), HIDDEN_WEIGHT)
        return self._with_questions(results, weights, facts.labelled | facts.derived | facts.either_side)
