"""A video's frames, through the tracker."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..io.boxes import checked_boxes
from ..io.poses import Poses
from ..io.video import Frame, Video
from ..vocabulary import Prompts
from .batching import read_ahead
from .crop_model import Answer, Crop, CropModel
from .tracking import Tracker


@dataclass
class BoxSource:
    """The frames in which all animals' boxes are known."""

    given: Mapping[int, Any] | None  # by frame number
    detect: Callable[[np.ndarray], np.ndarray] | None
    detect_every: int

    def __call__(self, frame: Frame) -> np.ndarray | None:
        if self.given is not None:
            boxes = self.given.get(frame.number)
            return None if boxes is None else checked_boxes(boxes, frame.image)
        return self.detect(frame.image) if self.detect and frame.number % self.detect_every == 0 else None


@dataclass
class Follower:
    """Boxes follow the `guide`'s points, so that no result depends on what else is asked."""

    model: CropModel
    finder: CropModel
    asked: Prompts
    guide: Prompts

    def _answers(self, crops: Sequence[Crop]) -> list[tuple[Answer, Answer]]:
        if self.finder is not self.model:
            return list(zip(self.model.predict(crops, self.asked), self.finder.predict(crops, self.guide), strict=True))
        count = len(self.asked.names)
        both = self.model.predict(crops, replace(self.asked, names=self.asked.names + self.guide.names))
        return [(answer.only(slice(count)), answer.only(slice(count, None))) for answer in both]

    def frames(
        self, video: Video, source: BoxSource, after: Iterable[Poses]
    ) -> Iterator[tuple[Frame, list[tuple[int, np.ndarray, Answer]]]]:
        """Each frame that comes `after` earlier results, with its animals' ids, boxes and poses."""
        done = 0
        last: dict[int, tuple[np.ndarray, int]] = {}
        for poses in after:
            done += 1
            last |= {id_: (box, done) for id_, box in zip(poses.ids, poses.boxes, strict=True)}
        known = {id_: (box, done - seen) for id_, (box, seen) in last.items()}
        tracker = Tracker(self.finder, self._answers, searches=not source.detect, known=known)
        if source.given is None and not source.detect and not known:
            tracker.expect_one()
        for frame in read_ahead(video.frames(lambda number: number >= done)):
            yield frame, tracker.step(frame.image, source(frame))
