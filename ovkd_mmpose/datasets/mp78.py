"""MP-78: the animals and people of MP-100, in the paper's two settings."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, ClassVar

from mmpose.registry import DATASETS

from ..errors import InputError
from ..io.coco import Coco, Record, read_coco, with_coco_edges
from .mp100_names import describe_category
from .open_vocab import OpenVocabDataset
from .splits import hold_out_images, hold_out_keypoints, hold_out_species, shuffled, species_of

NUM_SPECIES = 78
NUM_SPLITS = 5
TEST_SPECIES = 12

_CREDIT = "An unofficial MP-78-style split, made by ovkd_mmpose from MP-100 (Xu et al. 2022; non-commercial use)."
_OBJECTS = ("clothes", "furniture", "vehicle")
_FACES_300W = "40"  # not among the paper's sources


@DATASETS.register_module()
class MP78Dataset(OpenVocabDataset):
    """`OpenVocabDataset` with POMNet's boxes, MP-100's names in words, and the supercategories face and body."""

    METAINFO: ClassVar[dict[str, Any]] = OpenVocabDataset.METAINFO | {"dataset_name": "mp78"}
    HOW_TO_GET = (
        "Get MP-100's images and annotations (github.com/luminxu/Pose-for-Everything), put the images under "
        "data/mp78/images, and run `mim run ovkd_mmpose prepare_mp78 MP100_ANNOTATIONS --out "
        "data/mp78/annotations`. If the data is elsewhere, pass --data-root."
    )

    def __init__(self, ann_file: str, clip_boxes: bool = True, **options: Any) -> None:
        super().__init__(ann_file, clip_boxes=clip_boxes, **options)

    def describe(self, coco: Coco) -> Coco:
        return replace(coco, categories=[describe_category(category) for category in coco.categories])


def _merge(tables: Sequence[tuple[Path, list[Record]]], fields: Sequence[str]) -> list[Record]:
    """MP-100's files repeat each other's records. Keep one of each."""
    merged: dict[str, Record] = {}
    for path, records in tables:
        for record in records:
            first = merged.setdefault(str(record["id"]), record)
            if any(first.get(field) != record.get(field) for field in fields):
                raise InputError(f"{path} uses the id {record['id']} for something else than an earlier file does.")
    return [merged[id_] for id_ in sorted(merged)]


def read_mp78(mp100_files: Sequence[Path]) -> Coco:
    """MP-78's categories, in words, from any of MP-100's annotation files that together cover them."""
    parts = [(path, read_coco(path)) for path in mp100_files]
    coco = Coco(
        _merge([(path, part.images) for path, part in parts], ["file_name"]),
        _merge([(path, part.categories) for path, part in parts], ["name"]),
        _merge([(path, part.annotations) for path, part in parts], ["image_id", "category_id"]),
        {"info": {"description": _CREDIT}},
    )
    coco = coco.select(lambda _a, _i, c: c.get("supercategory") not in _OBJECTS and str(c["id"]) != _FACES_300W)
    if len(coco.categories) != NUM_SPECIES:
        raise InputError(
            f"These files hold {len(coco.categories)} animal categories, not MP-78's {NUM_SPECIES}. Give "
            "MP-100's train, val and test files of one split, or the test files of all five."
        )
    return replace(coco, categories=[with_coco_edges(describe_category(category)) for category in coco.categories])


def mp78_splits(coco: Coco, seed: int = 0) -> Iterator[tuple[str, Coco, Coco]]:
    """Each split's name, training set and test set.

    Setting A tests on a quarter of each species' keypoints, in a fifth of its images. Setting B tests on
    12 species, which no two splits share.
    """
    seen_images, test_images = hold_out_images(coco, fraction=0.2, seed=seed)
    species = shuffled(map(species_of, coco.categories), seed)
    for index in range(NUM_SPLITS):
        keypoint_split = hold_out_keypoints(seen_images, test_images, fraction=0.25, seed=seed * NUM_SPLITS + index)
        yield f"mp78_settingA_split{index + 1}", *keypoint_split
        test_species = species[index * TEST_SPECIES :][:TEST_SPECIES]
        yield f"mp78_settingB_split{index + 1}", *hold_out_species(coco, test_species)
