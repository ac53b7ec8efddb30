"""Boxes that users give, in Python or in a file."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

import numpy as np

from ..errors import InputError
from ..files import read_json
from .coco import Coco, Record, given_box, parse_coco
from .video import Video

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


def boxes_by_frame(boxes: Any, video: Video) -> dict[int, np.ndarray] | None:
    """Check all of a video's boxes: those of its first frame, or those of the frames that a mapping numbers."""
    if boxes is None:
        return None
    by_key = boxes if isinstance(boxes, Mapping) else {0: boxes}
    if odd := [key for key in by_key if not str(key).isdecimal()]:
        raise InputError(f"A video's boxes are listed by frame number, from 0, not by {odd[0]!r}.")
    first_image = next(video.frames()).image
    by_number: dict[int, np.ndarray] = {}
    for key, rows in by_key.items():
        number = int(key)
        if number in by_number:
            raise InputError(f"The boxes of {video.path} list frame {number} twice.")
        if video.length and number >= video.length:
            raise InputError(
                f"There are boxes for frame {number}, but the frames of {video.path} run from 0 to {video.length - 1}."
            )
        if rows is not None:
            try:
                by_number[number] = checked_boxes(rows, first_image)
            except InputError as error:
                raise InputError(f"Frame {number} of {video.path}: {error}") from error
    return by_number


class Listing(NamedTuple):
    """What a file of boxes says of one image or video."""

    boxes: Any  # not yet checked, as that needs the picture's size
    image_id: Any = None  # only in a COCO file, like the next
    categories: Sequence[Record] = ()  # each box's


def _coco_listings(path: Path, coco: Coco) -> Iterator[tuple[str, Listing]]:
    """A crowd's box is around many animals, so it is left out."""
    boxes: dict[str, list[Any]] = {str(image["id"]): [] for image in coco.images}
    categories: dict[str, list[Record]] = {key: [] for key in boxes}
    for annotation, image, category in coco.instances():
        if str(annotation.get("iscrowd")).strip().lower() in ("1", "1.0", "true"):
            continue
        try:
            boxes[str(image["id"])].append(given_box(annotation).tolist())
        except InputError as error:
            raise InputError(f"{path}: {error}") from error
        categories[str(image["id"])].append(category)
    for image in coco.images:
        key = str(image["id"])
        yield str(image["file_name"]), Listing(boxes[key], image["id"], categories[key])


def _parts(path: str | Path) -> tuple[str, ...]:
    """A path's folders and name, with either kind of slash, and however its accents are stored. A Mac's differ."""
    return PureWindowsPath(unicodedata.normalize("NFC", str(path))).parts


class BoxFile:
    """JSON that maps file names to boxes, or a COCO file. A name is matched to the end of an image's path."""

    def __init__(self, path: Path) -> None:
        self.path = path
        content = read_json(path)
        if not isinstance(content, dict):
            raise InputError(f'{path} must be a COCO file, or look like {{"cat.jpg": [[x1, y1, x2, y2]]}}.')
        if "annotations" in content:
            listings = _coco_listings(path, parse_coco(path, content))
        else:
            listings = ((name, Listing(boxes)) for name, boxes in content.items())
        self._by_ending: dict[tuple[str, ...], list[Listing]] = {}
        for name, listing in listings:
            self._by_ending.setdefault(_parts(name), []).append(listing)

    def entry_for(self, image: Path) -> tuple[str, ...]:
        """The longest of the file's names that the image's path ends with."""
        parts = _parts(image.absolute())
        for start in range(len(parts)):
            if parts[start:] in self._by_ending:
                return parts[start:]
        raise InputError(f"{self.path} does not list {image}. Give it boxes there, or [] for no animal.")

    def listing_for(self, image: Path) -> Listing:
        listing, *others = self._by_ending[self.entry_for(image)]
        if others:
            raise InputError(f"{self.path} lists {image} more than once. Put all its boxes in one entry.")
        return listing

    def boxes_for(self, image: Path) -> Any:
        return self.listing_for(image).boxes
