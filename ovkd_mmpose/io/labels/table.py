"""What the readers of other formats fill in."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from ...errors import Complain, InputError
from ..coco import Coco, Record
from ..images import image_size


class LabelTable:
    def __init__(self, complain: Complain) -> None:
        self.complain = complain
        self._images: dict[Path, Record] = {}
        self._categories: dict[tuple[Any, ...], Record] = {}
        self._annotations: list[Record] = []

    def image(self, path: Path, **more: str) -> Record:
        """One that is missing or broken has no size. Whoever needs its pixels reports that."""
        if path not in self._images:
            try:
                width, height = image_size(path)
            except InputError:
                width = height = 0
            self._images[path] = dict(id=len(self._images) + 1, file_name=str(path), width=width, height=height, **more)
        return self._images[path]

    def category(self, species: str, names: Sequence[str], links: Iterable[Sequence[str]] = ()) -> Record:
        """`links` to names that are not there are dropped, as DeepLabCut's template has some."""
        edges = [[names.index(a) + 1, names.index(b) + 1] for a, b in links if a in names and b in names]
        record = dict(id=len(self._categories) + 1, name=species, keypoints=list(names), skeleton=edges)
        return self._categories.setdefault((species, *names), record)

    def add(self, image: Record, category: Record, points: np.ndarray, box: Sequence[float] = ()) -> None:
        """`points` (K, 2) are NaN where unlabelled, and `box` is x, y, width, height."""
        labelled = np.isfinite(points).all(axis=1, keepdims=True)
        if labelled.any():
            values = np.hstack([np.where(labelled, points, 0), 2 * labelled]).ravel().tolist()
            ids = dict(id=len(self._annotations) + 1, image_id=image["id"], category_id=category["id"])
            self._annotations.append(dict(ids, keypoints=values, bbox=list(box)))

    def coco(self) -> Coco:
        return Coco(list(self._images.values()), list(self._categories.values()), self._annotations, {})
