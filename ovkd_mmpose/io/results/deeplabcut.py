"""DeepLabCut's table of predictions, as CSV and as H5."""

import math
import warnings
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np

from ...files import atomic_path
from .entries import Entries, distinct_places, survey
from .tables import as_text, rounded_points, write_rows

_SCORER = "ovkd"
_AXES = ("x", "y", "likelihood")


class _Table:
    """A row for each frame, or for each picture by its path, and three columns for each point of each animal."""

    def __init__(self, entries: Entries) -> None:
        example, ids = survey(entries)
        self._entries, self._ids = entries, ids or [0]
        self._places = distinct_places(example.poses.names)
        self.levels = {
            "scorer": [_SCORER],
            "individuals": [f"animal{id_}" for id_ in self._ids],
            "bodyparts": [example.poses.names[place] for place in self._places],
            "coords": list(_AXES),
        }
        # movement takes a table without individuals only if its rows are numbered, so pictures always have them.
        if example.poses.frame is not None and len(self._ids) == 1:
            del self.levels["individuals"]

    def _empty_row(self) -> np.ndarray:
        return np.full((len(self._ids), len(self._places), len(_AXES)), np.nan)

    def rows(self) -> Iterator[tuple[int | str, np.ndarray]]:
        """Readers count rows and ignore their labels, so a frame that a damaged video lacks has a row too."""
        slots = {id_: slot for slot, id_ in enumerate(self._ids)}
        next_frame = 0
        for source, _, poses, *_ in self._entries():
            values = self._empty_row()
            values[[slots[id_] for id_ in poses.ids]] = rounded_points(poses)[:, self._places]
            if poses.frame is None:
                yield source.as_posix(), values.ravel()
                continue
            for missing in range(next_frame, poses.frame):
                yield missing, self._empty_row().ravel()
            yield poses.frame, values.ravel()
            next_frame = poses.frame + 1


def write_deeplabcut_csv(path: Path, entries: Entries) -> None:
    """An absent point is "NaN" and not empty, because pandas takes an empty first row for a part of the header."""
    table = _Table(entries)

    def rows() -> Iterator[Sequence[Any]]:
        for level, *cells in zip(table.levels, *product(*table.levels.values()), strict=True):
            yield level, *map(as_text, cells)
        for label, values in table.rows():
            yield as_text(label), *("NaN" if math.isnan(value) else value for value in values.tolist())

    write_rows(path, rows())


def write_deeplabcut_h5(path: Path, entries: Entries) -> None:
    """This holds the whole table in memory. pandas can add rows one by one only to a table of few columns."""
    import pandas as pd  # imported late: it takes a second

    table = _Table(entries)
    labels, rows = zip(*table.rows(), strict=True)
    columns = pd.MultiIndex.from_product(list(table.levels.values()), names=list(table.levels))
    with atomic_path(path) as scratch, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "serializing objects with pickle")  # every H5 of pandas has some
        pd.DataFrame(np.stack(rows), list(labels), columns).to_hdf(scratch, key="df_with_missing", mode="w")
