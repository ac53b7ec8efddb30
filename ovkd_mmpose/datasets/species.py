"""MMPose's AP-10K and AnimalKingdom, with each sample's species and the protocols that choose by it."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mmengine.logging import MessageHub
from mmpose.datasets import AnimalKingdomDataset, AP10KDataset, BaseCocoStyleDataset
from mmpose.registry import DATASETS

from ..errors import InputError
from ..io.coco import Record
from .open_vocab import check_annotation_file, check_images
from .splits import among, shuffled


class _WithSpecies(BaseCocoStyleDataset):
    """Adds `species`, `supercategory` (the family or class) and `keypoint_names` to MMPose's samples.

    Args:
        species, supercategories: keep only these.
        shots: keep this many images of each species, or all that it has.
        seed: chooses them. With one seed, a smaller set is part of a larger one.
        options: those of MMPose's dataset.
    """

    HOW_TO_GET: str

    def __init__(
        self,
        ann_file: str = "",
        species: Sequence[str] = (),
        supercategories: Sequence[str] = (),
        shots: int | None = None,
        seed: int = 0,
        **options: Any,
    ) -> None:
        if shots is not None and shots < 1:
            raise InputError(f"`shots` is the number of images of each species, not {shots}.")
        if options.get("bbox_file") or options.get("data_mode", "topdown") != "topdown":
            raise InputError(f"{type(self).__name__} takes each animal's species and box from its annotation.")
        self.wanted = {"species": species, "supercategory": supercategories}
        self.shots, self.seed = shots, seed
        super().__init__(ann_file=ann_file, **options)
        if self.test_mode and (species or supercategories or shots):
            # CocoMetric would read the whole file, and count every animal that was left out as missed.
            MessageHub.get_current_instance().pop_info(f"{self.metainfo['dataset_name']}_ann_file")

    def identify(self, annotation: Record, category: Record) -> tuple[str, str]:
        """An animal's species and supercategory."""
        raise NotImplementedError

    def parse_data_info(self, raw_data_info: Record) -> Record | None:
        sample = super().parse_data_info(raw_data_info)
        if sample is None:
            return None
        annotation = raw_data_info["raw_ann_info"]
        category = self.coco.cats[annotation["category_id"]]
        species, supercategory = self.identify(annotation, category)
        names = tuple(name.strip() for name in category["keypoints"])
        counts = [
            len(names),
            sample["keypoints"].shape[1],
            self._metainfo["num_keypoints"],
            len(self._metainfo["sigmas"]),
        ]
        if len(set(counts)) > 1:
            raise InputError(
                f"{self.ann_file}: a category has {counts[0]} names and an animal {counts[1]} points, but the "
                f"metainfo has {counts[2]} keypoints and {counts[3]} sigmas."
            )
        return sample | dict(species=species, supercategory=supercategory, keypoint_names=names)

    def load_data_list(self) -> list[Record]:
        check_annotation_file(Path(self.ann_file), self.HOW_TO_GET)
        samples = super().load_data_list()
        for field, wanted in self.wanted.items():
            if wanted:
                kept = among(wanted, (sample[field] for sample in samples))
                samples = [sample for sample in samples if sample[field] in kept]
        if self.shots:
            samples = _few_shots(samples, self.shots, self.seed)
        check_images(samples, self.ann_file, self.HOW_TO_GET)
        return samples


def _few_shots(samples: list[Record], shots: int, seed: int) -> list[Record]:
    images = defaultdict(list)
    for sample in samples:
        images[sample["species"]].append(str(sample["img_id"]))
    kept = {(species, image) for species, ids in images.items() for image in shuffled(ids, seed)[:shots]}
    return [sample for sample in samples if (sample["species"], str(sample["img_id"])) in kept]


@DATASETS.register_module()
class AP10KSpeciesDataset(_WithSpecies, AP10KDataset):
    """AP-10K, whose supercategories are families."""

    HOW_TO_GET = (
        "Get AP-10K (github.com/AlexTheBad/AP-10K), and put its annotations/ and data/ in data/ap10k, "
        "or pass --data-root."
    )

    def identify(self, annotation: Record, category: Record) -> tuple[str, str]:
        return category["name"], category["supercategory"]


@DATASETS.register_module()
class AnimalKingdomSpeciesDataset(_WithSpecies, AnimalKingdomDataset):
    """AnimalKingdom, whose supercategories are its five classes."""

    HOW_TO_GET = (
        "Request AnimalKingdom (sutdcv.github.io/Animal-Kingdom), and put its annotations/ and images/ in data/ak, "
        "or pass --data-root."
    )

    def identify(self, annotation: Record, category: Record) -> tuple[str, str]:
        return annotation.get("animal") or category["name"], category["name"]
