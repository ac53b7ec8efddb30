"""The labelled animals that the shipped models' benchmarks score."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ovkd_mmpose.datasets.open_vocab import coco_samples
from ovkd_mmpose.io.labels import read_labels

RIGHT = 0.1  # a point is right within this share of the box's longer side


class Animal(NamedTuple):
    id: Any
    path: str
    species: str
    group: str  # its supercategory
    seen_from: str | None
    names: tuple[str, ...]
    points: np.ndarray
    labelled: np.ndarray
    hidden: np.ndarray  # the points that would have been labelled if they could be seen
    box: np.ndarray

    def distances(self, points: np.ndarray) -> np.ndarray:
        """From each of its points, labelled or not, to answers (..., K, 2), over the box's longer side."""
        return np.linalg.norm(points - self.points, axis=-1) / max(self.box[2:] - self.box[:2])

    def errors(self, points: np.ndarray) -> np.ndarray:
        """The distances of its labelled points."""
        return self.distances(points)[..., self.labelled]


def read_animals(path: Path) -> list[Animal]:
    return [
        Animal(
            id=sample["id"],
            path=sample["img_path"],
            species=sample["species"],
            group=sample["supercategory"],
            seen_from=sample["seen_from"],
            names=sample["keypoint_names"],
            points=sample["keypoints"][0],
            labelled=sample["keypoints_visible"][0] > 0,
            hidden=np.isin(sample["keypoint_names"], sample["hidden_names"]),
            box=sample["annotated_box"],
        )
        for sample in coco_samples(read_labels(path), training=False)
    ]


def by_group(animals: Iterable[Animal]) -> dict[str, list[Animal]]:
    groups = defaultdict(list)
    for animal in animals:
        groups[animal.group].append(animal)
    return dict(sorted(groups.items()))


def pck(errors: Sequence[np.ndarray], threshold: float = RIGHT) -> float:
    """The share of each animal's points within the threshold, as a mean over the animals in percent."""
    return 100 * float(np.mean([(each < threshold).mean() for each in errors]))
