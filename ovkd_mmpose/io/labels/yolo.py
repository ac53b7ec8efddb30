"""YOLO-pose: a data.yaml, and for each image a text file of shares of its width and height."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from ...errors import Complain, InputError
from ...files import read_text
from ..coco import Coco, Record
from ..images import files_in
from .table import LabelTable


def _by_class(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {str(index): item for index, item in enumerate(value or ())}


def _images(file: Path, config: dict[str, Any], split: str, complain: Complain) -> Iterator[Path]:
    entries = config.get(split) or []
    for entry in (entry.replace("\\", "/") for entry in ([entries] if isinstance(entries, str) else entries)):
        # Roboflow writes "../train/images" for a folder that is beside the file.
        places = [file.parent / entry.removeprefix("../"), file.parent / config.get("path", "") / entry]
        source = next((place for place in places if place.exists()), None)
        if source is None and split != "test":
            complain(f"{file}: the {split} images are not at {places[0]}.")
        elif source and source.is_dir():
            yield from files_in(source)
        elif source:
            yield from (source.parent / line.strip() for line in read_text(source).splitlines() if line.strip())


def _labels_folder(folder: Path) -> Path:
    parts = list(folder.parts)
    if "images" in parts:
        parts[len(parts) - 1 - parts[::-1].index("images")] = "labels"
    return Path(*parts)


def _add(line: str, shape: tuple[int, int], categories: dict[str, Record], image: Record, table: LabelTable) -> None:
    values = np.array(line.split(), dtype=float)
    if len(values) != 5 + shape[0] * shape[1]:
        raise ValueError(f"it has {len(values)} numbers, and kpt_shape needs {5 + shape[0] * shape[1]}")
    if f"{values[0]:g}" not in categories:
        raise ValueError(f"the class {values[0]:g} is not among the names")
    if not values[1:5].max() <= 2:
        raise ValueError("its box is not in shares of the image")
    size, rows = np.array([image["width"], image["height"]]), values[5:].reshape(shape)
    labelled: Any = rows[:, 2] > 0 if shape[1] == 3 else rows.any(axis=1) & (rows >= 0).all(axis=1)
    box = np.concatenate([values[1:3] - values[3:5] / 2, values[3:5]]) * np.tile(size, 2)
    points = np.where(labelled[:, None], rows[:, :2] * size, np.nan)
    table.add(image, categories[f"{values[0]:g}"], points, box.tolist())


def read_yolo(file: Path, config: dict[str, Any], keypoints: Sequence[str] | None, complain: Complain) -> Coco:
    """Each image keeps its `split`. `flip_idx` is not read: mirror pairs come from the names."""
    shape = config["kpt_shape"]
    if not isinstance(shape, list) or shape[1:] not in (["2"], ["3"]) or not str(shape[0]).isdecimal():
        raise InputError(f"{file}: kpt_shape is the number of keypoints and then 2 or 3, not {shape}.")
    count, table, categories = int(shape[0]), LabelTable(complain), {}
    for index, species in _by_class(config.get("names")).items():
        names = keypoints or _by_class(config.get("kpt_names")).get(index) or ()
        if len(names) != count:
            complain(
                f"{file} has {count} keypoints, and {len(names) or 'no'} names for them. Give all in the file's order: "
                '--keypoints "nose, left eye, ...", or `keypoints` in a config.'
            )
            names = [f"point {number + 1}" for number in range(count)]
        categories[index] = table.category(species, names)
    splits = {path: split for split in ("train", "test", "val") for path in _images(file, config, split, complain)}
    trained = set(_images(file, config, "train", lambda _: None))
    pictured = {_labels_folder(path.parent) / f"{path.stem}.txt": path for path in splits}
    for text in sorted(text for folder in {text.parent for text in pictured} for text in folder.glob("[!.]*.txt")):
        if text not in pictured:
            if text.name != "classes.txt":
                complain(f"{text} has no image.")
            continue
        path = pictured[text]
        image = table.image(path, yolo_split="train" if path in trained else splits[path])
        for number, line in enumerate(read_text(text).splitlines(), start=1):
            try:
                if line.strip():
                    _add(line, (count, int(shape[1])), categories, image, table)
            except ValueError as error:
                complain(f"{text}, line {number}: {error}.")
    return table.coco()
