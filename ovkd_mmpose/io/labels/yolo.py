"""YOLO-pose: a data.yaml, and for each image a text file of shares of its width and height."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from ...errors import Complain, InputError
from ...files import read_text
from ..coco import Coco, Record
from .table import LabelTable
from .yolo_paths import labels_file, split_of_images

_FARTHEST = 1.5  # image sides from the image's centre. A value beyond that is in pixels or percent, not a share
_MAX_CLASSES = 100_000


def is_config(content: Any) -> bool:
    return isinstance(content, dict) and "kpt_shape" in content


def _by_class(value: Any) -> dict[str, Any]:
    if isinstance(value, dict):
        return value
    return {str(index): item for index, item in enumerate(value if isinstance(value, list) else [value])}


def _species(file: Path, config: dict[str, Any]) -> dict[str, str]:
    """Return each class's name. A file may give only their number, `nc`."""
    if config.get("names"):
        return {index: str(name) for index, name in _by_class(config["names"]).items()}
    count = str(config.get("nc"))
    if not count.isdecimal() or not 0 < int(count) <= _MAX_CLASSES:
        raise InputError(f"{file} needs the `names` of its classes, or their number `nc`.")
    return {"0": "animal"} if int(count) == 1 else {str(index): f"class {index}" for index in range(int(count))}


def _stored_keypoints(config: dict[str, Any], index: str, species: str) -> list[str]:
    """Return a class's `kpt_names`, which are listed by class or once for all."""
    stored = config.get("kpt_names", [])
    if isinstance(stored, list) and all(isinstance(name, str) for name in stored):
        return stored
    names = _by_class(stored).get(index) or _by_class(stored).get(species)
    return list(map(str, names)) if isinstance(names, list) else []


def _add(line: str, shape: tuple[int, int], categories: dict[str, Record], image: Record, table: LabelTable) -> None:
    values = np.array(line.split(), dtype=float)
    if len(values) != 5 + shape[0] * shape[1]:
        raise ValueError(f"it has {len(values)} numbers, and kpt_shape needs {5 + shape[0] * shape[1]}")
    if f"{values[0]:g}" not in categories:
        raise ValueError(f"the class {values[0]:g} is not among the names")
    centre, extent, rows = values[1:3], values[3:5], values[5:].reshape(shape)
    labelled: Any = rows[:, 2] > 0 if shape[1] == 3 else rows.any(axis=1) & (rows >= 0).all(axis=1)
    shares = np.where(labelled[:, None], rows[:, :2], np.nan)
    if not (np.abs(values[1:5] - 0.5) <= _FARTHEST).all():
        raise ValueError("its box is not in shares of the image, from 0 to 1")
    if (np.abs(shares - 0.5) > _FARTHEST).any():
        raise ValueError("its points are not in shares of the image, from 0 to 1. Divide pixels by the image's size")

    # YOLO measures from the image's edge, which is half a pixel before the centre of the first pixel.
    size = np.array([image["width"], image["height"]])
    corner = (centre - extent / 2) * size - 0.5
    table.add(image, categories[f"{values[0]:g}"], shares * size - 0.5, [*corner.tolist(), *(extent * size).tolist()])


def read_yolo(
    file: Path, config: dict[str, Any], keypoints: Sequence[str] | None, complain: Complain, note: Complain
) -> Coco:
    """Each image keeps its split as `yolo_split`. `flip_idx` is not read: mirror pairs come from the names."""
    shape = config["kpt_shape"]
    if not isinstance(shape, list) or shape[1:] not in (["2"], ["3"]) or not str(shape[0]).isdecimal():
        raise InputError(f"{file}: kpt_shape is the number of keypoints and then 2 or 3, not {shape}.")
    count, table, categories = int(shape[0]), LabelTable(complain), {}
    for index, species in _species(file, config).items():
        names = keypoints or _stored_keypoints(config, index, species)
        if len(names) != count:
            complain(
                f"{file} has {count} keypoints, and {len(names) or 'no'} names for them. Give all in the file's order: "
                '--keypoints "nose, left eye, ...", or `keypoints` in a config.'
            )
            names = [f"point {number + 1}" for number in range(count)]
        categories[index] = table.category(species, names)

    for path, split in sorted(split_of_images(file, config, complain, note).items()):
        text = labels_file(path)
        if not text.is_file():
            continue
        image, seen = table.image(path, yolo_split=split), {""}
        for number, line in enumerate(map(str.strip, read_text(text).splitlines()), start=1):
            try:
                if line not in seen:  # Ultralytics drops a repeated line too
                    seen.add(line)
                    _add(line, (count, int(shape[1])), categories, image, table)
            except ValueError as error:
                complain(f"{text}, line {number}: {error}.")
    return table.coco()
