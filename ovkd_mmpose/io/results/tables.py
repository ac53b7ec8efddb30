"""Tidy CSV, and DeepLabCut's."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from ...files import atomic_path
from ..poses import Poses
from .entries import Entries, distinct_places, survey

_SCORER = "ovkd"


def _text(value: object) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    text = str(value)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def _write(path: Path, rows: Iterable[Sequence[Any]]) -> None:
    with atomic_path(path) as scratch, scratch.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)


def _values(poses: Poses) -> np.ndarray:
    """(N, K, 3): x, y and score."""
    return np.dstack([poses.keypoints.astype(float).round(2), poses.scores.astype(float).round(4)])


def write_tidy_csv(path: Path, entries: Entries) -> None:
    """A row for each point. A picture or frame without an animal has one row, with no point."""

    def rows() -> Iterator[Sequence[Any]]:
        yield "source", "frame", "time", "animal", "species", "keypoint", "x", "y", "score"
        for source, _, poses, *_ in entries():
            where, species = (_text(source), poses.frame, poses.time), _text(poses.species)
            if not len(poses):
                yield *where, "", species, "", "", "", ""
            for id_, animal in zip(poses.ids, _values(poses).tolist(), strict=True):
                for name, point in zip(poses.names, animal, strict=True):
                    yield *where, id_, species, _text(name), *point

    _write(path, rows())


def write_deeplabcut(path: Path, entries: Entries) -> None:
    """A row for each frame, or for each picture by its path. Several animals add the level "individuals"."""
    example, ids = survey(entries)
    ids, places = ids or [0], distinct_places(example.poses.names)
    columns = [
        (_SCORER, f"animal{id_}", _text(example.poses.names[place]), axis)
        for id_ in ids
        for place in places
        for axis in ("x", "y", "likelihood")
    ]

    def rows() -> Iterator[Sequence[Any]]:
        for level, *cells in zip(("scorer", "individuals", "bodyparts", "coords"), *columns, strict=True):
            if level != "individuals" or len(ids) > 1:
                yield level, *cells
        for source, _, poses, *_ in entries():
            found = {
                id_: animal[places].ravel().tolist() for id_, animal in zip(poses.ids, _values(poses), strict=True)
            }
            cells = [cell for id_ in ids for cell in found.get(id_, [""] * 3 * len(places))]
            yield _text(source.as_posix()) if poses.frame is None else poses.frame, *cells

    _write(path, rows())
