"""Pictures and words in, named points out."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice, repeat, zip_longest
from pathlib import Path
from typing import Any

import numpy as np
import torch
from mmpose.structures import PoseDataSample
from PIL import Image

from ..errors import InputError
from ..io.boxes import checked_boxes
from ..io.images import ImageSource, read_image
from ..io.model_files import DEFAULT_MODEL
from ..io.poses import Poses
from ..vocabulary import Prompts
from ..vocabulary.skeletons import Keypoints, Skeleton, listed_skeleton, named_skeletons
from .asking import SkeletonSource, chosen_skeleton, skeleton_by_looks
from .batching import in_chunks
from .crop_model import Crop, CropModel, choose_device, crop_box
from .search import find_animals

Job = tuple[np.ndarray, np.ndarray | None]  # a picture, and its boxes if they are known


class Predictor:
    """Finds keypoints that are named in words.

    Args:
        model: "ovkd-small", "ovkd-base", a model folder, or a checkpoint of any model of this package.
        device: by default a CUDA GPU if there is one, and otherwise the processor.
        draws: for PPAP, sample its prompts this often, and give each point's spread.
    """

    def __init__(
        self, model: str | Path = DEFAULT_MODEL, device: str | torch.device | None = None, *, draws: int = 0
    ) -> None:
        self.device = choose_device(device)
        self.model = CropModel(model, self.device, draws)
        self._defaults: dict[str, Skeleton] = {}

    @cached_property
    def _finder(self) -> CropModel:
        return self.model if self.model.estimator.finds_animals else CropModel(DEFAULT_MODEL, self.device)

    def _default_skeleton(self, species: str, crops: list[Crop]) -> Skeleton:
        """Chosen once a species: by its name if that is listed, and otherwise by the first animals that are seen."""
        if species not in self._defaults:
            listed = listed_skeleton(species)
            if not listed and not crops:
                return named_skeletons()["quadruped"]
            default = self._defaults[species] = listed or skeleton_by_looks(self._finder, crops)
            reason = "" if listed else ", by its looks"
            print(
                f"Using the {default.title} skeleton for {species}{reason}: {', '.join(default.names)}", file=sys.stderr
            )
        return self._defaults[species]

    def predict(
        self,
        image: ImageSource,
        species: str,
        keypoints: Keypoints | None = None,
        boxes: Any = None,
        *,
        skeleton: SkeletonSource | None = None,
        heatmaps: bool = False,
    ) -> Poses:
        """The named points of the animals in one picture.

        Args:
            image: a path, a PIL image or an RGB array.
            species: such as "cat". It chooses the skeleton if there are no `keypoints`.
            keypoints: names in any words, or a mapping from your names to such words.
            boxes: rows of x1, y1, x2, y2, one an animal. With None, one animal is looked for.
            skeleton: a named skeleton or a file. With `keypoints`, they choose among its points.
            heatmaps: keep each point's heatmap in the result.
        """
        return next(self.predict_images([image], species, keypoints, [boxes], skeleton=skeleton, heatmaps=heatmaps))

    def predict_images(
        self,
        images: Iterable[ImageSource],
        species: str,
        keypoints: Keypoints | None = None,
        boxes: Iterable[Any] | None = None,
        *,
        skeleton: SkeletonSource | None = None,
        heatmaps: bool = False,
    ) -> Iterator[Poses]:
        """`predict` for many pictures, in batches and in order. `boxes` has an entry for each, which may be None."""
        if isinstance(images, str | Path | Image.Image) or (isinstance(images, np.ndarray) and images.ndim < 4):
            raise InputError("predict_images takes a list of images. For one, call predict.")
        fixed = self.model.keypoints if keypoints is None and skeleton is None else ()
        asked = chosen_skeleton(fixed or keypoints, skeleton)
        prompts = Prompts(species, asked.prompts if asked else ("nose",))  # bad words fail now, not at a picture
        self.model.estimator.head.check_names(prompts.names)
        chunks = in_chunks(_jobs(images, boxes), self.model.batch_size)
        return (poses for chunk in chunks for poses in self._predict_chunk(chunk, species, asked, heatmaps))

    def _predict_chunk(self, jobs: list[Job], species: str, asked: Skeleton | None, heatmaps: bool) -> Iterator[Poses]:
        boxless = [image for image, boxes in jobs if boxes is None]
        found = iter(find_animals(self._finder, boxless) if boxless else ())
        boxed = [(image, next(found) if boxes is None else boxes) for image, boxes in jobs]
        crops = [(image, box) for image, boxes in boxed for box in boxes]
        asked = asked or self._default_skeleton(species, crops)
        samples = self.model.predict(crops, Prompts(species, asked.prompts))
        for _, boxes in boxed:
            yield _poses(list(islice(samples, len(boxes))), boxes, species, asked, heatmaps)


def _jobs(images: Iterable[ImageSource], boxes: Iterable[Any] | None) -> Iterator[Job]:
    missing: Any = object()
    pairs = zip(images, repeat(None)) if boxes is None else zip_longest(images, boxes, fillvalue=missing)
    for source, given in pairs:
        if source is missing or given is missing:
            raise InputError("`boxes` must have one entry for each image: a list of boxes, or None.")
        image = read_image(source)
        # A camera or video reader may fill the same array with its next frame, while this one waits for its batch.
        image = image.copy() if isinstance(source, np.ndarray) and not isinstance(images, Sequence) else image
        yield image, None if given is None else checked_boxes(given, image)


def _poses(samples: list[PoseDataSample], boxes: np.ndarray, species: str, asked: Skeleton, heatmaps: bool) -> Poses:
    def stacked(rows: list[np.ndarray], *shape: int) -> np.ndarray:
        return np.array(rows, dtype=np.float32) if rows else np.empty((0, *shape), dtype=np.float32)

    count = len(asked.names)
    spreads = [s.pred_instances.keypoint_spreads[0] for s in samples if "keypoint_spreads" in s.pred_instances]
    return Poses(
        species=species,
        names=list(asked.names),
        keypoints=stacked([sample.pred_instances.keypoints[0] for sample in samples], count, 2),
        scores=stacked([sample.pred_instances.keypoint_scores[0] for sample in samples], count),
        boxes=boxes,
        edges=asked.edges,
        spreads=stacked(spreads) if spreads else None,
        heatmaps=stacked([s.pred_fields.heatmaps.cpu().numpy() for s in samples], count, 0, 0) if heatmaps else None,
        heatmap_boxes=stacked([crop_box(sample) for sample in samples], 4) if heatmaps else None,
    )
