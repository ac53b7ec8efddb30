"""The dataset for labels in any supported format, whose categories have their own skeletons."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar

import cv2
import numpy as np
from mmengine.dataset import BaseDataset
from mmengine.logging import print_log
from mmpose.registry import DATASETS

from ..errors import InputError
from ..io.coco import Coco, Record, annotated_box, keypoint_names, labelled_points
from ..io.images import read_image
from ..io.labels import read_labels
from .boxes import clip_box
from .splits import among, supercategory_of, yolo_split

_MAX_KEPT_BYTES = 10**9


@DATASETS.register_module()
class OpenVocabDataset(BaseDataset):
    """One sample an animal, carrying its `species` and `keypoint_names`.

    Crowds, and instances with no labelled point or an empty box, are left out. So are, in training, the
    names that a category never labels: they may be held out, and must not shape the model.

    Args:
        ann_file: the labels, absolute or relative to `data_root`.
        data_prefix: `dict(img=folder)`, likewise, for a COCO file's images. By default they are found around it.
        species, keypoints: see `read_labels`.
        split: of YOLO labels: "train", "val", "test", or None for all. By default the first two, by `test_mode`.
        keep_images: hold up to 1 GB of decoded images in memory.
        check_sizes: stop at an image that has another size than the labels say.
        skip_missing: go on without the images that are missing. Scores are then marked as partial.
        supercategories: keep only these.
        clip_boxes: crop by POMNet's clipped box, not the annotated one.
        data_mode: only "topdown".
        options: those of mmengine's `BaseDataset`.
    """

    # No skeleton belongs to the whole dataset; `set_prompts` gives a model one.
    METAINFO: ClassVar[dict[str, Any]] = dict(
        dataset_name="open_vocab",
        keypoint_info={},
        skeleton_info={},
        joint_weights=[],
        sigmas=[],
        # Without these, a visualizer keeps those of the last model that it drew.
        keypoint_colors="red",
        skeleton_links=[],
        skeleton_link_colors=[],
    )
    HOW_TO_GET = "Point the dataset's data_root, ann_file and data_prefix.img at your data (docs/data.md)."

    def __init__(
        self,
        ann_file: str,
        data_prefix: dict[str, str] | None = None,
        species: str | None = None,
        keypoints: Sequence[str] | None = None,
        split: str | None = "auto",
        keep_images: bool = False,
        check_sizes: bool = True,
        skip_missing: bool = False,
        supercategories: Sequence[str] = (),
        clip_boxes: bool = False,
        data_mode: str = "topdown",
        **options: Any,
    ) -> None:
        if data_mode != "topdown":
            raise InputError(f'{type(self).__name__} has only data_mode="topdown", not {data_mode!r}.')
        self.species, self.keypoints, self.split, self.keep_images = species, keypoints, split, keep_images
        self.check_sizes, self.skip_missing = check_sizes, skip_missing
        self._kept: dict[str, np.ndarray] = {}
        self.supercategories = supercategories
        self.clip_boxes = clip_boxes
        super().__init__(ann_file=ann_file, data_prefix=data_prefix or {}, **options)

    def load_data_list(self) -> list[Record]:
        check_annotation_file(Path(self.ann_file), self.HOW_TO_GET)
        coco = read_labels(self.ann_file, self.species, self.keypoints, self.data_prefix.get("img"))
        if self.split:
            coco = yolo_split(coco, ("val" if self.test_mode else "train") if self.split == "auto" else self.split)
        try:
            coco = self.describe(coco)
            if self.supercategories:
                kept = among(self.supercategories, map(supercategory_of, coco.categories))
                coco = coco.select(lambda _annotation, _image, category: supercategory_of(category) in kept)
            samples = coco_samples(coco, not self.test_mode, self.clip_boxes)
        except InputError as error:
            raise InputError(f"{self.ann_file}: {error}") from error
        if not samples:
            raise InputError(f"{self.ann_file} has no instance with a labelled keypoint and a box.")
        left_out = len(coco.annotations) - len(samples)
        if self.skip_missing:
            samples = _without_missing_images(samples)
        check_images(samples, self.ann_file, self.HOW_TO_GET)
        if left_out:
            print_log(
                f"{self.ann_file}: {left_out} of {len(coco.annotations)} instances are left out, "
                "as crowds or for having no labelled point or an empty box.",
                logger="current",
            )
        return samples

    def describe(self, coco: Coco) -> Coco:
        """For subclasses: put the file's species and keypoints into words."""
        return coco

    def prepare_data(self, idx: int) -> Any:
        """Pixels are read as prediction reads them. MMPose's `LoadImage` passes them on."""
        sample = self.get_data_info(idx)
        if not self.pipeline.transforms:
            return sample
        path = sample["img_path"]
        image = self._kept.get(path)
        if image is None:
            image = cv2.cvtColor(read_image(path), cv2.COLOR_RGB2BGR)
            if self.keep_images and (len(self._kept) + 1) * image.nbytes < _MAX_KEPT_BYTES:
                self._kept[path] = image
        if self.check_sizes and image.shape[1::-1] != sample["annotated_size"]:
            raise InputError(
                f"{path} is {image.shape[1]} x {image.shape[0]}, not the size in {self.ann_file}. If it was resized or "
                "turned after labelling, its points are wrong. If only the size is, set check_sizes=False."
            )
        return self.pipeline(sample | {"img": image})


def coco_samples(coco: Coco, training: bool, clip_boxes: bool = False) -> list[Record]:
    """One for each usable animal."""
    coco = coco.with_keypoints()
    names = {category["id"]: keypoint_names(category) for category in coco.categories}
    samples = []
    for annotation, image, category in coco.instances():
        points, labelled = labelled_points(annotation, len(names[category["id"]]))
        if str(annotation.get("iscrowd")).lower() in ("1", "true") or not labelled.any():
            continue
        size = (float(image["width"]), float(image["height"]))
        box = annotated_box(annotation, points[labelled], image)
        crop_box = clip_box(box, size) if clip_boxes else box
        if min(size) and (crop_box[2:] <= crop_box[:2]).any():  # an image without a size is reported later
            continue
        samples.append(
            dict(
                id=annotation["id"],
                img_id=image["id"],
                img_path=image["file_name"],
                annotated_size=size,
                category_id=category["id"],
                species=category["name"],
                supercategory=supercategory_of(category),
                keypoint_names=names[category["id"]],
                keypoints=points[None].astype(np.float32),
                keypoints_visible=labelled[None].astype(np.float32),
                hidden_names=_hidden_names(names[category["id"]], labelled, category),
                seen_from=annotation.get("view"),
                annotated_box=box,
                bbox=crop_box[None].astype(np.float32),
                bbox_score=np.ones(1, dtype=np.float32),
            )
        )
    return _without_unlabelled_names(samples) if training else samples


def _hidden_names(names: Sequence[str], labelled: np.ndarray, category: Record) -> tuple[str, ...]:
    """A category's first `always_labelled` names are labelled wherever they can be seen."""
    count = category.get("always_labelled", 0)
    return tuple(name for name, seen in zip(names[:count], labelled, strict=False) if not seen)


def check_annotation_file(path: Path, advice: str) -> None:
    if not path.exists():
        raise InputError(f"The annotation file {path.absolute()} is missing. {advice}")


def check_images(samples: Sequence[Record], ann_file: str, advice: str) -> None:
    species = {sample["img_path"]: sample["species"] for sample in samples}
    missing = [path for path in species if not Path(path).is_file()]
    if missing:
        counts = ", ".join(f"{name} {n}" for name, n in Counter(species[p] for p in missing).items())
        raise InputError(
            f"{len(missing)} of the {len(species)} images of {ann_file} are missing, "
            f"such as {Path(missing[0]).absolute()} (by species: {counts}). {advice}"
        )


def _without_missing_images(samples: list[Record]) -> list[Record]:
    missing = {path for path in {sample["img_path"] for sample in samples} if not Path(path).is_file()}
    kept = [sample | {"missing_images": len(missing)} for sample in samples if sample["img_path"] not in missing]
    return kept or samples


def _without_unlabelled_names(samples: list[Record]) -> list[Record]:
    used: dict[Any, np.ndarray] = {}
    for sample in samples:
        used[sample["category_id"]] = (sample["keypoints_visible"][0] > 0) | used.get(sample["category_id"], False)
    for sample in samples:
        keep = used[sample["category_id"]]
        if not keep.all():
            sample["keypoint_names"] = tuple(n for n, k in zip(sample["keypoint_names"], keep, strict=True) if k)
            sample["keypoints"] = sample["keypoints"][:, keep]
            sample["keypoints_visible"] = sample["keypoints_visible"][:, keep]
    return samples
