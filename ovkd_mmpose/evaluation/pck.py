"""POMNet's PCK and the measures that go with it: for one instance, and averaged over many."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any, Literal

import numpy as np

Average = Literal["instance", "category", "supercategory"]
Scores = dict[str, float]

_AUC_THRESHOLDS = np.arange(20) / 20


@dataclass
class ScoredInstance:
    category_id: Any
    species: str
    supercategory: str
    scores: Scores


def instance_scores(errors: np.ndarray, box: np.ndarray, thresholds: Sequence[float]) -> Scores:
    """From the pixel errors (K,) of an instance's labelled points, and its box x1, y1, x2, y2.

    A point is correct when its error over the box's longer side is strictly below the threshold.
    """
    relative = errors / max(box[2:] - box[:2])
    scores = {f"PCK@{threshold:g}": (relative < threshold).mean() for threshold in thresholds}
    scores |= {
        "NME": relative.mean(),
        "AUC": (relative[:, None] < _AUC_THRESHOLDS).mean(),
        "EPE": errors.mean(),
    }
    return {name: float(value) for name, value in scores.items()}


def partition(
    instances: Sequence[ScoredInstance], key: Callable[[ScoredInstance], Hashable]
) -> dict[Any, list[ScoredInstance]]:
    parts = defaultdict(list)
    for instance in instances:
        parts[key(instance)].append(instance)
    return parts


def category_of(instance: ScoredInstance) -> Hashable:
    return instance.category_id, instance.species


def _mean(rows: Sequence[Scores]) -> Scores:
    return {name: fmean(row[name] for row in rows) for name in rows[0]}


def average_scores(instances: Sequence[ScoredInstance], average: Average) -> Scores:
    """The mean in which every instance, every category or every supercategory weighs the same."""
    if average == "instance":
        return _mean([instance.scores for instance in instances])
    parts = partition(instances, category_of if average == "category" else lambda i: i.supercategory)
    return _mean([average_scores(part, "instance") for part in parts.values()])
