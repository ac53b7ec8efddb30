"""Pictures and words in, named points out."""

import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import islice, repeat, zip_longest
from pathlib import Path
from typing import Any

import numpy as np
import torch
from PIL import Image

from ..errors import InputError
from ..io.boxes import boxes_by_frame, checked_boxes
from ..io.images import ImageSource, read_image
from ..io.model_files import DEFAULT_MODEL
from ..io.poses import Poses
from ..io.video import Video
from ..models.feature_cache import RecentFeatures
from ..vocabulary import Prompts
from ..vocabulary.skeletons import Keypoints, Skeleton, listed_skeleton, named_skeletons
from .asking import SkeletonSource, chosen_skeleton, skeleton_by_looks
from .batching import in_chunks
from .crop_model import Answer, Crop, CropModel, choose_device
from .detection import Detector
from .following import BoxSource, Follower
from .search import find_animals

DETECT_EVERY = 15  # frames
Job = tuple[np.ndarray, np.ndarray | None]  # a picture, and its boxes if they are known


class Predictor:
    """Finds keypoints that are named in words.

    Args:
        model: "ovkd-small", "ovkd-base", a model folder, or a checkpoint of any model of this package.
        device: by default a CUDA GPU if there is one, and otherwise the processor.
        detector: an object detector of transformers. Where no boxes are given, it finds all animals of the species.
        draws: for PPAP, sample its prompts this often, and give each point's spread.
    """

    def __init__(
        self,
        model: str | Path = DEFAULT_MODEL,
        device: str | torch.device | None = None,
        *,
        detector: str | Path | None = None,
        draws: int = 0,
    ) -> None:
        self.device = choose_device(device)
        self.model = CropModel(model, self.device, draws)
        self.detector = Detector(str(detector), self.device) if detector else None
        self._usual: dict[str, Skeleton] = {}
        self._announced: set[str] = set()

    @property
    def taught_species(self) -> str | None:
        """That of a model which `adapt` taught just one."""
        taught = {skeleton.title for skeleton in getattr(self.model.head, "skeletons", ())}
        return taught.pop() if len(taught) == 1 else None

    @cached_property
    def _shipped(self) -> CropModel:
        return CropModel(DEFAULT_MODEL, self.device)

    def _finder(self, species: str) -> CropModel:
        return self.model if self.model.head.finds(species) else self._shipped

    def remember_features(self, max_bytes: int) -> None:
        """Keep the backbone's last features, so that other words for the same pictures don't run it again."""
        self.model.estimator.recent_features = RecentFeatures(max_bytes)
        if (finder := self._finder("animal")) is not self.model:
            finder.estimator.recent_features = RecentFeatures(max_bytes)

    def _find(self, images: Sequence[np.ndarray], species: str) -> list[np.ndarray]:
        if self.detector:
            return [self.detector(image, species) for image in images]
        found = find_animals(self._finder(species), images, species) if images else []
        return [np.array([animal.box] if animal else [], dtype=np.float32).reshape(-1, 4) for animal in found]

    def _usual_skeleton(self, species: str, sightings: Iterable[list[Crop]]) -> Skeleton:
        """Chosen once a species: by its name if that is listed, and otherwise by the first animals that are seen."""
        if listed := listed_skeleton(species):
            return listed
        if species not in self._usual and (crops := next(filter(None, sightings), None)):
            self._usual[species] = skeleton_by_looks(self.model if self.model.head.kinds else self._shipped, crops)
        return self._usual.get(species, named_skeletons()["quadruped"])

    def _default_skeleton(self, species: str, sightings: Iterable[list[Crop]]) -> Skeleton:
        default = self._usual_skeleton(species, sightings)
        if species not in self._announced and (listed_skeleton(species) or species in self._usual):
            self._announced.add(species)
            reason = ", by its looks" * (species in self._usual)
            print(
                f"Using the {default.title} skeleton for {species}{reason}: {', '.join(default.names)}", file=sys.stderr
            )
        return default

    def asked(self, species: str, keypoints: Keypoints | None, skeleton: SkeletonSource | None) -> Skeleton | None:
        """What to ask, if that needs no picture. Bad words fail now, not at the first one."""
        Prompts(species, ("nose",))
        asked = chosen_skeleton(keypoints, skeleton, self.model.head.skeleton_for(species))
        if asked:
            self.model.head.check_names(Prompts(species, asked.prompts).names)
        if self.detector:
            self.detector.labels(species)
        return asked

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
        return self.predict_jobs(_jobs(images, boxes), species, self.asked(species, keypoints, skeleton), heatmaps)

    def predict_jobs(
        self, jobs: Iterable[Job], species: str, asked: Skeleton | None, heatmaps: bool
    ) -> Iterator[Poses]:
        """`predict_images` for pictures that have been read, and boxes that have been checked."""
        chunks = in_chunks(jobs, self.model.batch_size)
        return (poses for chunk in chunks for poses in self._predict_chunk(chunk, species, asked, heatmaps))

    def _predict_chunk(self, jobs: list[Job], species: str, asked: Skeleton | None, heatmaps: bool) -> Iterator[Poses]:
        found = iter(self._find([image for image, boxes in jobs if boxes is None], species))
        boxed = [(image, next(found) if boxes is None else boxes) for image, boxes in jobs]
        crops = [(image, box) for image, boxes in boxed for box in boxes]
        asked = asked or self._default_skeleton(species, [crops])
        answers = self.model.predict(crops, Prompts(species, asked.prompts))
        if not heatmaps:  # thousands of boxes' would fill the memory
            answers = (answer._replace(heatmaps=None) for answer in answers)
        for _, boxes in boxed:
            yield _poses(list(islice(answers, len(boxes))), boxes, species, asked, heatmaps)

    def predict_video(
        self,
        path: str | Path,
        species: str,
        keypoints: Keypoints | None = None,
        boxes: Any = None,
        *,
        skeleton: SkeletonSource | None = None,
        heatmaps: bool = False,
        detect_every: int = DETECT_EVERY,
        fps: float | None = None,
        after: Iterable[Poses] = (),
    ) -> Iterator[Poses]:
        """`predict` for each frame in turn, also those without an animal. Animals keep their `track_ids`.

        Args:
            boxes: those of the first frame, or a mapping from frame numbers to theirs. In other frames the animals
                are followed. With None, one animal is followed, or all that the detector finds.
            detect_every: the detector sees one frame in so many.
            fps: the frame rate of a raw stream, such as a .h264 or .mjpeg file. Other files have their own times.
            after: the results of an interrupted run, to go on from.
        """
        if detect_every < 1:
            raise InputError(f"The detector can't see one frame in {detect_every}.")
        video = Video(path, fps)
        video.require_rate()
        given = boxes_by_frame(boxes, video)
        sightings, finder = partial(self._sightings, video, species, given), self._finder(species)
        asked = self.asked(species, keypoints, skeleton) or self._default_skeleton(species, sightings())
        guide = finder.head.skeleton_for(species) or self._usual_skeleton(species, sightings())
        follower = Follower(self.model, finder, Prompts(species, asked.prompts), Prompts(species, guide.prompts))
        detect = partial(self.detector, species=species) if self.detector and given is None else None

        def results() -> Iterator[Poses]:
            for frame, animals in follower.frames(video, BoxSource(given, detect, detect_every), after):
                ids, places, answers = list(zip(*animals, strict=True)) or ((), (), ())
                poses = _poses(answers, np.array(places, dtype=np.float32).reshape(-1, 4), species, asked, heatmaps)
                yield replace(poses, track_ids=np.array(ids, dtype=int), frame=frame.number, time=frame.time)

        return results()

    def _sightings(self, video: Video, species: str, given: Mapping[int, Any] | None) -> Iterator[list[Crop]]:
        """The animals of a few frames."""
        for number, _, image in video.frames(lambda number: number in given if given else number % 30 == 0):
            boxes = checked_boxes(given[number], image) if given else self._find([image], species)[0]
            yield [(image, box) for box in boxes]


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


def _poses(answers: Sequence[Answer], boxes: np.ndarray, species: str, asked: Skeleton, heatmaps: bool) -> Poses:
    def stacked(rows: Sequence[Any], *shape: int) -> np.ndarray:
        return np.array(rows, dtype=np.float32) if rows else np.empty((0, *shape), dtype=np.float32)

    count = len(asked.names)
    spreads = [answer.spreads for answer in answers if answer.spreads is not None]
    return Poses(
        species=species,
        names=list(asked.names),
        keypoints=stacked([answer.keypoints for answer in answers], count, 2),
        scores=stacked([answer.scores for answer in answers], count),
        boxes=boxes,
        edges=asked.edges,
        spreads=stacked(spreads) if spreads else None,
        heatmaps=stacked([answer.heatmaps.cpu().numpy() for answer in answers], count, 0, 0) if heatmaps else None,
        heatmap_boxes=stacked([answer.region for answer in answers], 4) if heatmaps else None,
    )
