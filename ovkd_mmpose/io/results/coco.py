"""COCO results, and the table of images that their ids refer to."""

import json
from collections.abc import Iterable, Iterator
from itertools import chain, repeat
from pathlib import Path
from typing import Any

import numpy as np

from ...files import atomic_path
from ..coco import Record
from .entries import Entries, Entry, survey


def _write(path: Path, start: str, records: Iterable[Record], end: str) -> None:
    with atomic_path(path) as scratch, scratch.open("w", encoding="utf-8") as file:
        file.write(start)
        file.writelines(f"{',' * bool(index)}\n{json.dumps(record)}" for index, record in enumerate(records))
        file.write(end)


def _numbered(entries: Entries) -> Iterator[tuple[Any, Entry]]:
    """Pictures count from 0 as frames do, unless they have ids."""
    return ((number if entry.image_id is None else entry.image_id, entry) for number, entry in enumerate(entries()))


def write_coco_results(path: Path, entries: Entries) -> None:
    def records() -> Iterator[Record]:
        for image_id, (_, _, poses, _, category_ids) in _numbered(entries):
            for index, category_id in zip(range(len(poses)), chain(category_ids, repeat(1)), strict=False):
                points = np.column_stack([poses.keypoints[index], poses.scores[index]]).astype(float).round(4)
                record = dict(image_id=image_id, category_id=category_id, keypoints=points.ravel().tolist())
                tracked = {} if poses.frame is None else {"track_id": poses.ids[index]}
                yield record | {"score": round(float(poses.scores[index].mean()), 4)} | tracked

    _write(path, "[", records(), "]")


def write_coco_images(path: Path, entries: Entries) -> None:
    poses = survey(entries)[0].poses
    category = dict(name=poses.species, keypoints=poses.names, skeleton=[[a + 1, b + 1] for a, b in poses.edges])
    ids = dict.fromkeys(id_ for entry in entries() for id_ in entry.category_ids) or [1]
    start = json.dumps(dict(info={}, categories=[dict(id=id_, **category) for id_ in ids], annotations=[], images=[]))
    images = (
        dict(id=id_, file_name=entry.source.as_posix(), width=entry.size[0], height=entry.size[1])
        for id_, entry in _numbered(entries)
    )
    _write(path, start.removesuffix("]}"), images, "]}")
