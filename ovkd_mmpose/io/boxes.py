"""Boxes that users give, in Python or in a file."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path, PureWindowsPath
from typing import Any

import numpy as np

from ..errors import InputError
from ..files import read_json
from .coco import Coco, given_box, parse_coco

MAX_BOXES = 10_000
_EXPECTED = "Boxes are rows of four numbers, x1, y1, x2, y2"


def _check_box(box: np.ndarray, width: int, height: int) -> None:
    shown = ", ".join(f"{value:g}" for value in box)
    if not np.isfinite(box).all():
        raise InputError(f"The box [{shown}] is not made of finite numbers.")
    if (box[2:] <= box[:2]).any():
        raise InputError(f"The box [{shown}] is empty or reversed. {_EXPECTED}, not x, y, width, height.")
    if (box[2:] <= 0).any() or (box[:2] >= (width, height)).any():
        raise InputError(f"The box [{shown}] lies outside the image of {width} x {height} pixels.")
    if (box[2:] - box[:2]).max() > 10 * max(width, height):
        raise InputError(f"The box [{shown}] is far larger than the image of {width} x {height} pixels.")
    if (box[2:] - box[:2]).max() <= 1:
        raise InputError(f"The box [{shown}] is one pixel or less. Give pixels, not shares of the image.")


def checked_boxes(boxes: Any, image: np.ndarray) -> np.ndarray:
    """(N, 4) of x1, y1, x2, y2. A fifth column, a detector's score, is dropped."""
    try:
        rows = np.atleast_2d(np.asarray(boxes, dtype=np.float32))
    except (TypeError, ValueError) as error:
        raise InputError(f"{_EXPECTED}: {error}") from error
    if not rows.size:
        return np.empty((0, 4), dtype=np.float32)
    if rows.ndim != 2 or rows.shape[1] not in (4, 5):
        raise InputError(f"{_EXPECTED}, not an array of shape {rows.shape}.")
    if len(rows) > MAX_BOXES:
        raise InputError(f"A picture may have {MAX_BOXES:,} boxes, not {len(rows):,}.")
    for box in rows[:, :4]:
        _check_box(box, image.shape[1], image.shape[0])
    return rows[:, :4].copy()


def boxes_by_frame(boxes: Any) -> dict[int, Any] | None:
    """A video's boxes: none, those of its first frame, or those of the frames that a mapping numbers."""
    if not isinstance(boxes, Mapping):
        return None if boxes is None else {0: boxes}
    if odd := [key for key in boxes if not str(key).isdecimal()]:
        raise InputError(f"A video's boxes are listed by frame number, from 0, not by {odd[0]!r}.")
    return {int(key): value for key, value in boxes.items()}


class BoxFile:
    """JSON that maps file names to boxes, or a COCO file. A name is matched to the end of an image's path."""

    def __init__(self, path: Path) -> None:
        self.path = path
        content = read_json(path)
        if not isinstance(content, dict):
            raise InputError(f'{path} must be a COCO file, or look like {{"cat.jpg": [[x1, y1, x2, y2]]}}.')
        self._ids: dict[tuple[str, ...], tuple[Any, list[Any]]] = {}
        by_name = self._from_coco(parse_coco(path, content)) if "annotations" in content else content
        self._by_ending = {PureWindowsPath(name).parts: boxes for name, boxes in by_name.items()}
        self._by_file: dict[str, list[tuple[str, ...]]] = defaultdict(list)
        for parts in filter(None, self._by_ending):
            self._by_file[parts[-1]].append(parts)

    def _from_coco(self, coco: Coco) -> dict[str, list[Any]]:
        by_name: dict[str, list[Any]] = {image["file_name"]: [] for image in coco.images}
        ids: dict[str, tuple[Any, list[Any]]] = {image["file_name"]: (image["id"], []) for image in coco.images}
        for annotation, image, category in coco.instances():
            try:
                by_name[image["file_name"]].append(given_box(annotation).tolist())
            except InputError as error:
                raise InputError(f"{self.path}: {error}") from error
            ids[image["file_name"]][1].append(category["id"])
        self._ids = {PureWindowsPath(name).parts: pair for name, pair in ids.items()}
        return by_name

    def entry_for(self, image: Path) -> tuple[str, ...]:
        """The longest of the file's names that the image's path ends with."""
        parts = image.absolute().parts
        if endings := [name for name in self._by_file[image.name] if parts[-len(name) :] == name]:
            return max(endings, key=len)
        raise InputError(f"{self.path} does not list {image}. Give it boxes there, or [] for no animal.")

    def coco_ids(self, image: Path) -> tuple[Any, list[Any]]:
        """The image's id and its boxes' categories', if this is a COCO file."""
        return self._ids.get(self.entry_for(image), (None, []))

    def boxes_for(self, image: Path) -> Any:
        return self._by_ending[self.entry_for(image)]
