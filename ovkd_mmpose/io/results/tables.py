"""The tidy CSV table, and what it shares with DeepLabCut's."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from ...files import atomic_path
from ..poses import Poses
from .entries import Entries

_TIDY_HEADER = ("source", "frame", "time", "animal", "species", "keypoint", "x", "y", "score")


def as_text(value: object) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    text = str(value)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def write_rows(path: Path, rows: Iterable[Sequence[Any]]) -> None:
    with atomic_path(path) as scratch, scratch.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)


def rounded_points(poses: Poses) -> np.ndarray:
    """(N, K, 3): x, y and score."""
    return np.dstack([poses.keypoints.astype(float).round(2), poses.scores.astype(float).round(4)])


def write_tidy_csv(path: Path, entries: Entries) -> None:
    """A row for each point. A picture or frame without an animal has one row, with no point."""

    def rows() -> Iterator[Sequence[Any]]:
        yield _TIDY_HEADER
        for source, _, poses, *_ in entries():
            where, species = (as_text(source), poses.frame, poses.time), as_text(poses.species)
            if not len(poses):
                yield *where, "", species, "", "", "", ""
            for id_, animal in zip(poses.ids, rounded_points(poses).tolist(), strict=True):
                for name, point in zip(poses.names, animal, strict=True):
                    yield *where, id_, species, as_text(name), *point

    write_rows(path, rows())


def is_tidy_csv(path: Path) -> bool:
    """Tell our table from another that shares the video's name, such as a lab's notes."""
    with path.open("rb") as file:
        return file.readline().strip() == ",".join(_TIDY_HEADER).encode()
