"""What every writer takes."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ..coco import Record
from ..poses import Poses


class Entry(NamedTuple):
    """One picture's or frame's result."""

    source: Path
    size: tuple[int, int]  # width and height
    poses: Poses
    image_id: Any = None  # as in the COCO file that gave the boxes
    categories: Sequence[Record] = ()  # each animal's, from the same file


Entries = Callable[[], Iterable[Entry]]  # a writer may go through them twice, so that none need stay in memory
Writer = Callable[[Path, Entries], None]


def survey(entries: Entries) -> tuple[Entry, list[int]]:
    """An entry that has an animal, if any has, and all animals' ids."""
    example, ids = None, set()
    for entry in entries():
        if example is None or not len(example.poses):
            example = entry
        ids.update(entry.poses.ids)
    assert example is not None
    return example, sorted(ids)


def distinct_places(names: Sequence[str]) -> list[int]:
    """Where each name comes first. Formats that look points up by name can't hold one twice."""
    return [names.index(name) for name in dict.fromkeys(names)]
