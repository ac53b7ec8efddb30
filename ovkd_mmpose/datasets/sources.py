"""A training set that mixes several annotation files, each source with its own share of the samples."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from mmpose.registry import DATASETS

from ..errors import InputError
from ..io.coco import Coco, Record, annotated_box, labelled_points
from ..io.labels import read_labels
from ..vocabulary.kinds import possible_kinds
from .open_vocab import OpenVocabDataset, check_annotation_file, check_images, coco_samples
from .outlines import outline_of
from .splits import supercategory_of


@dataclass(frozen=True)
class Source:
    """A part of the mixture.

    Args:
        ann_file: its labels, absolute or relative to `data_root`.
        weight: its share of the samples, over the sum of all weights. With 0 it is not read.
        folders: keep only the images in folders of these names.
        held_out: leave out the images in folders of these names.
        balance: 0 draws each animal equally often, and 1 each supercategory.
        photos: draw whole photos in place of animals: "empty" for those with no animal, and "boxed" for those in
            which every animal has a box. The more animals a photo has, the more often it is drawn.
    """

    ann_file: str
    weight: float
    folders: Sequence[str] = ()
    held_out: Sequence[str] = ()
    balance: float = 0.0
    photos: str | None = None


def _scenes(coco: Coco) -> dict[str, Record]:
    """For each image's id, what the finder is taught: the `outlines` and `kinds` of its animals."""
    animals = defaultdict(list)
    for annotation, image, category in coco.instances():
        supercategory = supercategory_of(category)
        points, labelled = labelled_points(annotation, len(category.get("keypoints") or ()))
        has_box = annotation.get("bbox") or labelled.any()
        if has_box and not supercategory.endswith("face"):  # a face's box is not the animal's
            outline = outline_of(annotated_box(annotation, points[labelled], image), points[labelled])
            from_points = annotation.get("bbox_source") == "keypoints"
            animals[str(image["id"])].append((outline, possible_kinds(category["name"], supercategory), from_points))
    scenes = {}
    for image in coco.images:
        outlines, kinds, from_points = list(zip(*animals[str(image["id"])], strict=True)) or ((), (), ())
        scenes[str(image["id"])] = dict(
            outlines=np.array(outlines, dtype=np.float32).reshape(-1, 8, 2),
            kinds=kinds,
            all_boxed=bool(image.get("all_boxed")),
            whole_boxes=not any(from_points),
        )
    return scenes


def _photo_samples(coco: Coco, scenes: Mapping[str, Record], empty: bool) -> list[Record]:
    """One for each photo in which every animal has a box. It has no keypoints, and its box is the whole photo."""
    samples = []
    for image in coco.images:
        scene, size = scenes[str(image["id"])], (float(image["width"]), float(image["height"]))
        if scene["all_boxed"] and empty == (not scene["kinds"]):
            samples.append(
                dict(
                    id=f"photo {image['id']}",
                    img_id=image["id"],
                    img_path=image["file_name"],
                    annotated_size=size,
                    species="animal",
                    supercategory="photo",
                    keypoint_names=(),
                    keypoints=np.zeros((1, 0, 2), dtype=np.float32),
                    keypoints_visible=np.zeros((1, 0), dtype=np.float32),
                    bbox=np.array([[0, 0, *size]], dtype=np.float32),
                    bbox_score=np.ones(1, dtype=np.float32),
                )
            )
    return samples


def _samples(title: str, source: Source, coco: Coco, scenes: Mapping[str, Record]) -> list[Record]:
    """A source's samples, each with its `source`, its scene, and its `chance` of being drawn."""
    if source.photos not in (None, "empty", "boxed"):
        raise InputError(f'The source {title!r} has photos={source.photos!r}. Use "empty" or "boxed".')

    def folder(path: str) -> str:
        return Path(path).parent.name

    folders = {folder(image["file_name"]) for image in coco.images}
    if unknown := {*source.folders, *source.held_out} - folders:
        raise InputError(f"The source {title!r} lists the folder {min(unknown)!r}, which {source.ann_file} lacks.")
    found = _photo_samples(coco, scenes, source.photos == "empty") if source.photos else coco_samples(coco, True)
    kept = set(source.folders or folders) - set(source.held_out)
    samples = [sample | scenes[str(sample["img_id"])] for sample in found if folder(sample["img_path"]) in kept]
    if not samples:
        raise InputError(f"The source {title!r} has no samples in {source.ann_file}.")
    if source.photos:
        shares = np.array([min(max(len(sample["kinds"]), 1), 4) for sample in samples], dtype=float)
    else:
        sizes = Counter(sample["supercategory"] for sample in samples)
        shares = np.array([sizes[sample["supercategory"]] ** -source.balance for sample in samples], dtype=float)
    chances = source.weight * shares / shares.sum()
    return [sample | dict(source=title, chance=chance) for sample, chance in zip(samples, chances, strict=True)]


@DATASETS.register_module()
class MixedSources(OpenVocabDataset):
    """Samples of several sources, for `SourceSampler`. Each also knows the other animals in its picture.

    Args:
        sources: by name, the arguments of each `Source`.
        options: those of `OpenVocabDataset`.
    """

    HOW_TO_GET = "Point data_root at the folder that holds the sources' annotation files (docs/model.md)."

    def __init__(self, sources: Mapping[str, Mapping[str, Any]], **options: Any) -> None:
        self.sources = {title: Source(**arguments) for title, arguments in sources.items() if arguments["weight"]}
        super().__init__(ann_file="", **options)

    def load_data_list(self) -> list[Record]:
        samples = []
        for ann_file in dict.fromkeys(source.ann_file for source in self.sources.values()):
            path = Path(self.data_root or "", ann_file)
            check_annotation_file(path, self.HOW_TO_GET)
            coco = read_labels(path)
            scenes = _scenes(coco)
            for title, source in self.sources.items():
                if source.ann_file == ann_file:
                    samples += _samples(title, source, coco, scenes)
            check_images(samples, str(path), self.HOW_TO_GET)
        return samples
