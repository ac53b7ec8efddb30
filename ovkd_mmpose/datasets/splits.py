"""Seeded train and test splits of a COCO file: new species, new keypoints, new images.

Categories that share a name are one species. No image, or `group` of near-duplicates, is on both sides.
"""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np

from ..errors import InputError
from ..io.coco import (
    Coco,
    Record,
    annotated_box,
    keypoint_names,
    labelled_points,
    with_coco_edges,
    write_coco,
)
from ..vocabulary import mirror_name, normalize_name, normalize_species


def shuffled(items: Iterable[str], seed: int | str) -> list[str]:
    """The distinct items in an order that depends on nothing but them and the seed."""
    return sorted(set(items), key=lambda item: hashlib.sha256(f"{seed}:{item}".encode()).digest())


def species_of(category: Record) -> str:
    return normalize_species(str(category["name"]))


def supercategory_of(category: Record) -> str:
    return category.get("supercategory") or category["name"]


def among(wanted: str | Iterable[str], present: Iterable[str]) -> set[str]:
    """The `present` species or families that `wanted` names, in any spelling. Each must be there."""
    asked = set(map(normalize_species, [wanted] if isinstance(wanted, str) else wanted))
    spelt = {name: normalize_species(str(name)) for name in present}
    if unknown := asked.difference(spelt.values()):
        raise InputError(f"The file has no instances of {sorted(unknown)}. It has {sorted(set(spelt.values()))}.")
    return {name for name, normalized in spelt.items() if normalized in asked}


def has_group(image: Record) -> bool:
    return image.get("group") not in (None, "")


def _group_of(image: Record) -> str:
    return str(image["group" if has_group(image) else "file_name"])


def _apart_from(train: Coco, test: Coco) -> Coco:
    groups = set(map(_group_of, test.images))
    return train.select(lambda _annotation, image, _category: _group_of(image) not in groups)


def _share(fraction: float, total: int) -> int:
    """How many of `total` to hold out: at least one, unless that would leave none."""
    if not 0 < fraction < 1:
        raise InputError(f"The fraction to hold out must be between 0 and 1, not {fraction}.")
    return min(max(1, round(fraction * total)), total - 1)


def yolo_split(coco: Coco, split: str) -> Coco:
    """One of the splits that YOLO labels come in. Labels of another format are kept whole."""
    return coco.select(lambda _annotation, image, _category: image.get("yolo_split", split) == split)


def choose_species(coco: Coco, count: int, seed: int) -> list[str]:
    species = shuffled((species_of(category) for *_, category in coco.instances()), seed)
    if not 0 < count < len(species):
        raise InputError(f"Can't hold out {count} of {len(species)} species.")
    return species[:count]


def hold_out_species(coco: Coco, species: Iterable[str]) -> tuple[Coco, Coco]:
    held = among(species, (species_of(category) for *_, category in coco.instances()))
    test = coco.select(lambda _annotation, _image, category: species_of(category) in held)
    return _apart_from(coco, test), test


def hold_out_images(coco: Coco, fraction: float, seed: int) -> tuple[Coco, Coco]:
    """Hold out whole groups of images until they have `fraction` of each species' instances."""
    sizes: dict[str, Counter[str]] = defaultdict(Counter)
    for _, image, category in coco.instances():
        sizes[species_of(category)][_group_of(image)] += 1
    held = set()
    for groups in sizes.values():
        wanted = _share(fraction, groups.total())
        for group in shuffled(groups, seed)[:-1]:
            if wanted > 0:
                held.add(group)
                wanted -= groups[group]
    test = coco.select(lambda _annotation, image, _category: _group_of(image) in held)
    return _apart_from(coco, test), test


def _mirror_pair(name: str) -> str:
    return min(normalize_name(name), mirror_name(name))


def hold_out_keypoints(train: Coco, test: Coco, fraction: float, seed: int) -> tuple[Coco, Coco]:
    """Take `fraction` of each species' keypoints out of `train`, and leave only those in `test`.

    A mirror pair counts as one and stays together; otherwise a flip would train the held-out side.
    """
    pairs: dict[str, set[str]] = defaultdict(set)
    for category in train.with_keypoints().categories:
        pairs[species_of(category)].update(map(_mirror_pair, keypoint_names(category)))
    held = {
        (species, pair)
        for species, names in pairs.items()
        for pair in shuffled(names, f"{seed}:{species}")[: _share(fraction, len(names))]
    }

    def is_held(category: Record, name: str) -> bool:
        return (species_of(category), _mirror_pair(name)) in held

    test = _keep_keypoints(test, is_held)
    return _apart_from(_keep_keypoints(train, lambda *point: not is_held(*point)), test), test


def _keep_keypoints(coco: Coco, keep: Callable[[Record, str], bool]) -> Coco:
    coco = coco.with_keypoints()
    kept = {c["id"]: [i for i, name in enumerate(keypoint_names(c)) if keep(c, name)] for c in coco.categories}
    categories = []
    for category in map(with_coco_edges, coco.categories):
        number = {old + 1: new + 1 for new, old in enumerate(kept[category["id"]])}
        names = [category["keypoints"][old - 1] for old in number]
        edges = [[number[a], number[b]] for a, b in category["skeleton"] if a in number and b in number]
        categories.append(category | {"keypoints": names, "skeleton": edges})

    annotations = []
    for annotation, image, category in coco.instances():
        indices = kept[category["id"]]
        points, labelled = labelled_points(annotation, len(category["keypoints"]))
        if labelled[indices].any():
            # The box is fixed now, while all the points that it may be derived from are still there.
            x1, y1, x2, y2 = annotated_box(annotation, points[labelled], image).tolist()
            changes = {
                "bbox": annotation.get("bbox") or [x1, y1, x2 - x1, y2 - y1],
                "keypoints": np.reshape(annotation["keypoints"], (-1, 3))[indices].ravel().tolist(),
                "num_keypoints": int(labelled[indices].sum()),
            }
            annotations.append(annotation | changes)
    return Coco(coco.images, categories, annotations, coco.header).select(lambda *_: True)


def write_splits(splits: Iterable[tuple[str, Coco, Coco]], folder: Path, overwrite: bool) -> None:
    """Write `<name>_train.json` and `<name>_test.json` for each split, or nothing if any is empty or exists."""
    files: dict[Path, Coco] = {}
    for name, train, test in splits:
        files |= {folder / f"{name}_train.json": train, folder / f"{name}_test.json": test}
    for path, coco in files.items():
        if not coco.annotations:
            raise InputError(f"{path.name} would be empty: too few images, or groups of them, are left for it.")
        if path.exists() and not overwrite:
            raise InputError(f"{path} exists. Pass --overwrite to replace it.")
    for path, coco in files.items():
        write_coco(path, coco)
        print(f"{path}: {len(coco.annotations)} instances of {len(set(map(species_of, coco.categories)))} species")
