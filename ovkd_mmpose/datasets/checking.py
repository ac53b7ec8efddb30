"""Everything that is wrong with a set of labels."""

from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..errors import InputError
from ..io.coco import Coco, Record, annotated_box, keypoint_names, labelled_points
from ..io.images import read_image
from ..vocabulary import mirror_name, normalize_name


class Problem(NamedTuple):
    text: str
    stops_training: bool = True


class Checked(NamedTuple):
    problems: list[Problem]
    animals: list[tuple[Record, Record, np.ndarray, np.ndarray]]  # image, category, points (NaN if unlabelled), box


def _category_problems(category: Record) -> list[Problem]:
    problems: list[Problem] = []
    names = keypoint_names(category, lambda text: problems.append(Problem(text)))
    words = {normalize_name(name) for name in names if isinstance(name, str)}
    for name in names:
        if isinstance(name, str) and mirror_name(name) not in words:
            problems.append(Problem(f'{category["name"]} has "{name}", and no "{mirror_name(name)}".', False))
    return problems


def _image_problems(coco: Coco) -> tuple[list[Problem], set[str]]:
    """And the files that can be read."""
    problems, readable, missing = [], set(), defaultdict(list)
    for name, image in {image["file_name"]: image for image in coco.images}.items():
        try:
            if Path(name).is_file():
                height, width = read_image(name).shape[:2]
                readable.add(name)
                if (width, height) != (int(image["width"]), int(image["height"])):
                    size = f"{image['width']} x {image['height']}"
                    problems.append(Problem(f"{name} is {width} x {height}, and was labelled at {size}."))
        except InputError as error:
            problems.append(Problem(str(error)))
    for species, name in dict.fromkeys(
        (category["name"], image["file_name"]) for _, image, category in coco.instances()
    ):
        if not Path(name).is_file():
            missing[species].append(name)
    for species, names in missing.items():
        problems.append(Problem(f"Missing images of {species}: {len(names)}.\n    " + "\n    ".join(names)))
    return problems, readable


def check_labels(coco: Coco) -> Checked:
    coco = coco.with_keypoints()
    problems = [problem for category in coco.categories for problem in _category_problems(category)]
    image_problems, readable = _image_problems(coco)
    problems += image_problems
    animals, used = [], Counter[tuple[str, int]]()
    for annotation, image, category in coco.instances():
        names, where = category.get("keypoints"), image["file_name"]
        if not isinstance(names, list) or not names:
            continue
        try:
            points, labelled = labelled_points(annotation, len(names))
            box = annotated_box(annotation, points[labelled], image) if labelled.any() else np.zeros(4)
        except InputError as error:
            problems.append(Problem(f"{where}: {error}"))
            continue
        used.update((str(category["id"]), place) for place in np.flatnonzero(labelled).tolist())
        if where not in readable:
            continue
        if (box[2:] <= box[:2]).any():
            problems.append(Problem(f"{where}: annotation {annotation['id']} has no point or an empty box.", False))
            continue
        outside = labelled & ((points < -0.5) | (points > (int(image["width"]), int(image["height"])))).any(axis=1)
        for place in np.flatnonzero(outside):
            x, y = points[place]
            problems.append(Problem(f'{where}: "{names[place]}" is outside the image, at ({x:.0f}, {y:.0f}).', False))
        animals.append((image, category, np.where(labelled[:, None], points, np.nan), box))
    for category in coco.categories:
        names = category["keypoints"] if isinstance(category.get("keypoints"), list) else []
        if unused := [str(name) for place, name in enumerate(names) if not used[str(category["id"]), place]]:
            problems.append(Problem(f"Never labelled on {category['name']}: {', '.join(unused)}.", False))
    if not coco.annotations:
        problems.append(Problem("No animal has a labelled keypoint."))
    return Checked(problems, animals)
