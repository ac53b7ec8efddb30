"""COCO results, and the table of images that their ids refer to."""

import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from ...errors import InputError
from ...files import atomic_path
from ...vocabulary import normalize_name
from ..coco import Record, keypoint_names
from .entries import Entries, Entry, survey


def _write(path: Path, start: str, records: Iterable[Record], end: str) -> None:
    with atomic_path(path) as scratch, scratch.open("w", encoding="utf-8") as file:
        file.write(start)
        file.writelines(f"{',' * bool(index)}\n{json.dumps(record)}" for index, record in enumerate(records))
        file.write(end)


def _numbered(entries: Entries) -> Iterator[tuple[Any, Entry]]:
    """Pictures count from 0 as frames do, unless they have ids."""
    return ((number if entry.image_id is None else entry.image_id, entry) for number, entry in enumerate(entries()))


def category_names(category: Record) -> tuple[str, ...]:
    """A category's keypoints in its own order. One that is only for boxes has none."""
    return keypoint_names(category) if category.get("keypoints") else ()


def places_in_category_order(category: Record, names: Sequence[str]) -> list[int]:
    """Where each of the category's keypoints is in `names`. COCO's results hold no names, so only the order tells."""
    theirs = category_names(category)
    ours = [normalize_name(name) for name in names]
    if missing := [name for name in theirs if normalize_name(name) not in ours]:
        raise InputError(
            f"COCO results for the category {category['name']!r} need all of its keypoints, and these are not asked "
            f'for: {", ".join(missing)}. Use --keypoints "{", ".join(theirs)}", or leave out --format coco.'
        )
    return [ours.index(normalize_name(name)) for name in theirs] or list(range(len(names)))


def write_coco_results(path: Path, entries: Entries) -> None:
    def records() -> Iterator[Record]:
        orders: dict[Any, list[int]] = {}
        for image_id, entry in _numbered(entries):
            poses = entry.poses
            for index, category in enumerate(entry.categories or [{"id": 1}] * len(poses)):
                if category["id"] not in orders:
                    orders[category["id"]] = places_in_category_order(category, poses.names)
                points = np.column_stack([poses.keypoints[index], poses.scores[index]]).astype(float)
                points = points[orders[category["id"]]]
                record = dict(image_id=image_id, category_id=category["id"], keypoints=points.round(4).ravel().tolist())
                tracked = {} if poses.frame is None else {"track_id": poses.ids[index]}
                yield record | {"score": round(float(points[:, 2].mean()), 4)} | tracked

    _write(path, "[", records(), "]")


def write_coco_images(path: Path, entries: Entries) -> None:
    poses = survey(entries)[0].poses
    ours = dict(id=1, name=poses.species, keypoints=poses.names, skeleton=[[a + 1, b + 1] for a, b in poses.edges])
    given = {category["id"]: category for entry in entries() for category in entry.categories}
    categories = [category if category.get("keypoints") else ours | {"id": id_} for id_, category in given.items()]
    start = json.dumps(dict(info={}, categories=categories or [ours], annotations=[], images=[]))
    images = (
        dict(id=id_, file_name=entry.source.as_posix(), width=entry.size[0], height=entry.size[1])
        for id_, entry in _numbered(entries)
    )
    _write(path, start.removesuffix("]}"), images, "]}")
