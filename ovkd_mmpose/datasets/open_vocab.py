"""The dataset for any COCO keypoint file whose categories have their own skeletons."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
from mmengine.dataset import BaseDataset
from mmengine.logging import print_log
from mmpose.registry import DATASETS

from ..errors import InputError
from ..io.coco import Coco, Record, annotated_box, keypoint_names, labelled_points, read_coco
from .boxes import clip_box
from .splits import among, supercategory_of


@DATASETS.register_module()
class OpenVocabDataset(BaseDataset):
    """One sample an animal, carrying its `species` and `keypoint_names`.

    Crowds, and instances with no labelled point or an empty box, are left out. So are, in training, the
    names that a category never labels: they may be held out, and must not shape the model.

    Args:
        ann_file: the COCO file, absolute or relative to `data_root`.
        data_prefix: `dict(img=folder)`, likewise.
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
        supercategories: Sequence[str] = (),
        clip_boxes: bool = False,
        data_mode: str = "topdown",
        **options: Any,
    ) -> None:
        if data_mode != "topdown":
            raise InputError(f'{type(self).__name__} has only data_mode="topdown", not {data_mode!r}.')
        self.supercategories = supercategories
        self.clip_boxes = clip_boxes
        super().__init__(ann_file=ann_file, data_prefix=data_prefix or {"img": ""}, **options)

    def load_data_list(self) -> list[Record]:
        check_annotation_file(Path(self.ann_file), self.HOW_TO_GET)
        coco = read_coco(self.ann_file)
        try:
            coco = self.describe(coco)
            if self.supercategories:
                kept = among(self.supercategories, map(supercategory_of, coco.categories))
                coco = coco.select(lambda _annotation, _image, category: supercategory_of(category) in kept)
            samples = self._samples(coco)
        except InputError as error:
            raise InputError(f"{self.ann_file}: {error}") from error
        if not samples:
            raise InputError(f"{self.ann_file} has no instance with a labelled keypoint and a box.")
        check_images(samples, self.ann_file, self.HOW_TO_GET)
        if left_out := len(coco.annotations) - len(samples):
            print_log(
                f"{self.ann_file}: {left_out} of {len(coco.annotations)} instances are left out, "
                "as crowds or for having no labelled point or an empty box.",
                logger="current",
            )
        return samples if self.test_mode else _without_unlabelled_names(samples)

    def describe(self, coco: Coco) -> Coco:
        """For subclasses: put the file's species and keypoints into words."""
        return coco

    def _samples(self, coco: Coco) -> list[Record]:
        coco = coco.with_keypoints()
        names = {category["id"]: keypoint_names(category) for category in coco.categories}
        samples = []
        for annotation, image, category in coco.instances():
            points, labelled = labelled_points(annotation, len(names[category["id"]]))
            if str(annotation.get("iscrowd")).lower() in ("1", "true") or not labelled.any():
                continue
            size = (float(image["width"]), float(image["height"]))
            box = annotated_box(annotation, points[labelled])
            crop_box = clip_box(box, size) if self.clip_boxes else box
            if (crop_box[2:] <= crop_box[:2]).any():
                continue
            samples.append(
                dict(
                    id=annotation["id"],
                    img_id=image["id"],
                    img_path=str(Path(self.data_prefix["img"], image["file_name"].replace("\\", "/"))),
                    annotated_size=size,
                    category_id=category["id"],
                    species=category["name"],
                    supercategory=supercategory_of(category),
                    keypoint_names=names[category["id"]],
                    keypoints=points[None].astype(np.float32),
                    keypoints_visible=labelled[None].astype(np.float32),
                    annotated_box=box,
                    bbox=crop_box[None].astype(np.float32),
                    bbox_score=np.ones(1, dtype=np.float32),
                )
            )
        return samples


def check_annotation_file(path: Path, advice: str) -> None:
    if not path.is_file():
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
