"""COCO keypoint files in which each category has its own skeleton."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from ..errors import Complain, InputError, refuse
from ..files import read_json, write_json
from ..vocabulary import Prompts, normalize_name

Record = dict[str, Any]

_MARGIN = 0.12  # of the diagonal of the points; around a single point, of the image
_REQUIRED = {
    "images": ("id", "file_name", "width", "height"),
    "categories": ("id", "name"),
    "annotations": ("id", "image_id", "category_id"),
}


@dataclass
class Coco:
    """The three tables of a COCO file, with their records as written. Ids 7 and "7" are the same id."""

    images: list[Record]
    categories: list[Record]
    annotations: list[Record]
    header: Record  # whatever else the file has, such as its "info" and "licenses"

    def instances(self) -> Iterator[tuple[Record, Record, Record]]:
        """Each annotation with its image and its category."""
        images = {str(image["id"]): image for image in self.images}
        categories = {str(category["id"]): category for category in self.categories}
        for annotation in self.annotations:
            yield annotation, images[str(annotation["image_id"])], categories[str(annotation["category_id"])]

    def select(self, keep: Callable[[Record, Record, Record], bool]) -> "Coco":
        """The instances that `keep(annotation, image, category)` accepts, and the records they use."""
        annotations = [instance[0] for instance in self.instances() if keep(*instance)]
        image_ids = {str(annotation["image_id"]) for annotation in annotations}
        category_ids = {str(annotation["category_id"]) for annotation in annotations}
        return Coco(
            [image for image in self.images if str(image["id"]) in image_ids],
            [category for category in self.categories if str(category["id"]) in category_ids],
            annotations,
            self.header,
        )

    def with_keypoints(self) -> "Coco":
        """Without the instances that have only a box, whose categories need no keypoint names."""
        return self.select(lambda annotation, *_: bool(annotation.get("keypoints")))


def _record_fault(record: Any, table: str) -> str | None:
    for field in _REQUIRED[table]:
        if not isinstance(record, dict) or record.get(field) is None:
            return f'has no "{field}"'
        if isinstance(record[field], float) and record[field].is_integer():
            record[field] = int(record[field])  # data frames write the id 7 as 7.0
        if field in ("width", "height") and not str(record[field]).strip().isdecimal():
            return f"has the {field} {record[field]!r}, not a pixel count"
    return None


def _sound_records(path: str | Path, content: Any, table: str, complain: Complain) -> list[Record]:
    if not isinstance(content, dict) or not isinstance(content.get(table), list):
        raise InputError(f'{path} is not a COCO file: it has no list of "{table}".')
    records = []
    for number, record in enumerate(content.pop(table), start=1):
        if fault := _record_fault(record, table):
            complain(f'{path}: entry {number} of "{table}" {fault}.')
        else:
            records.append(record)
    for id_, count in Counter(str(record["id"]) for record in records).items():
        if count > 1:
            complain(f'{path}: {count} "{table}" have the id {id_}. Give each its own.')
    return records


def parse_coco(path: str | Path, content: Any, complain: Complain = refuse) -> Coco:
    """A file's content, checked for records that lack fields or refer to nothing."""
    tables = {table: _sound_records(path, content, table, complain) for table in _REQUIRED}
    for field, table in (("image_id", "images"), ("category_id", "categories")):
        ids = {str(record["id"]) for record in tables[table]}
        for annotation in tables["annotations"]:
            if str(annotation[field]) not in ids:
                complain(
                    f"{path}: annotation {annotation['id']} has the {field} {annotation[field]}, "
                    f'which is not among the "{table}".'
                )
        tables["annotations"] = [annotation for annotation in tables["annotations"] if str(annotation[field]) in ids]
    return Coco(**tables, header=content)


def read_coco(path: str | Path, complain: Complain = refuse) -> Coco:
    return parse_coco(path, read_json(path), complain)


def write_coco(path: str | Path, coco: Coco) -> None:
    write_json(path, coco.header | {table: getattr(coco, table) for table in _REQUIRED})


def _chains(skeleton: Any) -> list[list[Any]]:
    """Return the ends of each link of a skeleton, whether it lists links or only their ends, two by two."""
    links = skeleton if isinstance(skeleton, list) else [[skeleton]]
    if any(isinstance(link, list) for link in links) or len(links) % 2:
        return [link if isinstance(link, list) else [link] for link in links]
    return [links[start : start + 2] for start in range(0, len(links), 2)]


def _whole_number(value: Any) -> int | None:
    match = re.fullmatch(r"\s*(\d{1,9})(\.0*)?\s*", str(value))
    return int(match[1]) if match else None


def with_coco_edges(category: Record, note: Complain = lambda _: None) -> Record:
    """Return the category with its skeleton as pairs of numbers that count from 1, as in COCO.

    An end may be written as a keypoint's name or as a number, and MP-100's numbers count from 0. Edges are only
    drawn, so those that join no two keypoints are left out, which `note` hears of.
    """
    names = category["keypoints"] if isinstance(category.get("keypoints"), list) else []
    by_name = {normalize_name(str(name)): number for number, name in enumerate(names, start=1)}
    chains = _chains(category.get("skeleton") or [])
    first = 0 if any(_whole_number(end) == 0 for chain in chains for end in chain) else 1

    def number_of(end: Any) -> int | None:
        if isinstance(end, str) and normalize_name(end) in by_name:
            return by_name[normalize_name(end)]
        written = _whole_number(end)
        return written - first + 1 if written is not None and written - first < len(names) else None

    edges: list[list[int | None]] = []
    unusable = []
    for chain in chains:
        numbers = list(map(number_of, chain))
        if len(numbers) > 1 and None not in numbers:
            edges += map(list, pairwise(numbers))
        else:
            unusable.append(chain)
    if unusable:
        note(f"The skeleton of {category['name']} has links that join no two keypoints, such as {unusable[0]}.")
    return category | {"skeleton": edges}


def keypoint_names(category: Record, complain: Complain = refuse) -> tuple[str, ...]:
    """A category's names, checked to be usable as prompts and to differ from each other."""
    where = f"category {category['id']} ({category['name']})"
    names = category.get("keypoints")
    if not isinstance(names, list) or not names:
        complain(f'{where} has no list of "keypoints". The names are the prompts, so add them.')
        return ()
    try:
        Prompts(category["name"], tuple(names))
    except InputError as error:
        complain(f"{where}: {error}")
    for name, count in Counter(normalize_name(str(name)) for name in names).items():
        if count > 1:
            complain(f'{where} has {count} keypoints that read as "{name}". Give each its own name.')
    return tuple(names)


def _numbers(annotation: Record, field: str) -> np.ndarray:
    try:
        return np.array(annotation.get(field) or [], dtype=np.float64).ravel()
    except (TypeError, ValueError) as error:
        raise InputError(f'annotation {annotation["id"]}: "{field}" is not a list of numbers.') from error


def labelled_points(annotation: Record, num_keypoints: int) -> tuple[np.ndarray, np.ndarray]:
    """Points (K, 2), and whether each is labelled (K,): v > 0, hidden or not. The others are at (0, 0)."""
    values = _numbers(annotation, "keypoints")
    if values.size == 0:
        values = np.zeros(3 * num_keypoints)
    if values.size != 3 * num_keypoints:
        raise InputError(
            f"annotation {annotation['id']} has {values.size} keypoint values, but the "
            f"{num_keypoints} names of its category need {3 * num_keypoints} (x, y, v for each)."
        )
    values = values.reshape(-1, 3)
    labelled = (values[:, 2] > 0) & np.isfinite(values).all(axis=1)
    return np.where(labelled[:, None], values[:, :2], 0.0), labelled


def given_box(annotation: Record) -> np.ndarray:
    """The `bbox` as x1, y1, x2, y2, perhaps empty."""
    box = _numbers(annotation, "bbox")
    if box.size != 4 or not np.isfinite(box).all():
        raise InputError(
            f"annotation {annotation['id']} has the bbox {annotation.get('bbox')}, which is not x, y, width, height."
        )
    return np.concatenate([box[:2], box[:2] + box[2:]])


def annotated_box(annotation: Record, points: np.ndarray, image: Record) -> np.ndarray:
    """The given box, or else one around the labelled `points`, with room for the body that they lie on."""
    if annotation.get("bbox"):
        return given_box(annotation)
    low, high = points.min(axis=0), points.max(axis=0)
    margin = _MARGIN * (float(np.linalg.norm(high - low)) or max(float(image["width"]), float(image["height"]), 10))
    return np.concatenate([low - margin, high + margin])
