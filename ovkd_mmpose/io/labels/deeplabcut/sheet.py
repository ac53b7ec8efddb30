"""What a table of labels holds, whether it was stored as CSV or as H5."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ....errors import InputError

_SCENE = "single"  # the individual that holds a multi-animal project's landmarks
_VISIBLE = 2  # Lightning Pose's flag; 1 is hidden and 0 is unlabelled, and it trains on the place of neither


class Column(NamedTuple):
    individual: str  # empty in a project of one animal
    part: str
    coord: str  # "x", "y", "likelihood" or "visible"


@dataclass
class Sheet:
    """The `values` have a row for each of the `images`, which are paths as written. An empty cell is NaN."""

    file: Path
    columns: list[Column]
    images: list[str]
    values: np.ndarray

    def __post_init__(self) -> None:
        self._places = {column: place for place, column in enumerate(self.columns)}
        for place, column in enumerate(self.columns):
            if self._places[column] != place:
                raise InputError(f"{self.file} has two columns for the {column.coord} of {column.part!r}.")
            if any(column._replace(coord=axis) not in self._places for axis in "xy"):
                raise InputError(f"{self.file}: {column.part!r} needs a column of x and one of y.")
        if not self.parts:
            raise InputError(f"{self.file} has no columns of x and y for an animal.")
        # Refining leaves the likelihoods in DeepLabCut's table of labels, so only the name tells the two apart.
        if any(column.coord == "likelihood" for column in self.columns) and not is_collected_data(self.file):
            raise InputError(
                f"{self.file} holds predictions, not labels. "
                "Correct them in DeepLabCut, and give its CollectedData file."
            )

    @property
    def individuals(self) -> list[str]:
        return list(dict.fromkeys(column.individual for column in self.columns if column.individual != _SCENE))

    @property
    def parts(self) -> list[str]:
        return list(dict.fromkeys(column.part for column in self.columns if column.individual != _SCENE))

    def _column(self, individual: str, part: str, coord: str) -> np.ndarray:
        place = self._places.get(Column(individual, part, coord))
        return np.full(len(self.images), np.nan) if place is None else self.values[:, place]

    def points(self, parts: Sequence[str]) -> np.ndarray:
        """Return (images, individuals, parts, 2), with NaN for what is not labelled."""
        points = np.full((len(self.images), len(self.individuals), len(parts), 2), np.nan)
        for animal, individual in enumerate(self.individuals):
            for place, part in enumerate(parts):
                x, y, flag = (self._column(individual, part, coord) for coord in ("x", "y", "visible"))
                seen = np.isnan(flag) | (flag == _VISIBLE)
                points[seen, animal, place] = np.column_stack([x, y])[seen]
        return points


def is_collected_data(file: Path) -> bool:
    return file.name.lower().startswith("collecteddata")
