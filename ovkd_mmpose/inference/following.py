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
from .crop_model import Crop, CropModel
from .tracking import Animals, Answers, Tracker

WINDOW = 2  # frames that may share a batch. With more, a fast animal leaves too many of its foreseen boxes


@dataclass
class BoxSource:
    """The frames in which all animals' boxes are known."""

    given: Mapping[int, Any] | None  # by frame number
    detect: Callable[[np.ndarray], np.ndarray] | None
    detect_every: int

    def knows(self, number: int) -> bool:
        if self.given is not None:
            return self.given.get(number) is not None
        return self.detect is not None and number % self.detect_every == 0

    def __call__(self, frame: Frame) -> np.ndarray | None:
        if not self.knows(frame.number):
            return None
        if self.given is not None:
            return checked_boxes(self.given[frame.number], frame.image)
        return self.detect(frame.image) if self.detect else None


def _windows(frames: Iterable[Frame], source: BoxSource) -> Iterator[list[Frame]]:
    """Runs of frames, in which only the first may have known boxes."""
    window: list[Frame] = []
    for frame in frames:
        window.append(frame)
        if len(window) == WINDOW or source.knows(frame.number + 1):
            yield window
            window = []
    if window:
        yield window


@dataclass
class Follower:
    """Boxes follow the `guide`'s points, so that no result depends on what else is asked."""

    model: CropModel
    finder: CropModel
    asked: Prompts
    guide: Prompts

    def _answers(self, crops: Sequence[Crop]) -> list[Answers]:
        if self.finder is not self.model:
            return list(zip(self.model.predict(crops, self.asked), self.finder.predict(crops, self.guide), strict=True))
        count = len(self.asked.names)
        both = self.model.predict(crops, replace(self.asked, names=self.asked.names + self.guide.names))
        return [(answer.only(slice(count)), answer.only(slice(count, None))) for answer in both]

    def frames(self, video: Video, source: BoxSource, after: Iterable[Poses]) -> Iterator[tuple[Frame, Animals]]:
        """Each frame that comes `after` earlier results, with its animals' ids, boxes and poses."""
        done = 0
        last: dict[int, tuple[np.ndarray, int]] = {}
        for poses in after:
            done += 1
            last |= {id_: (box, done) for id_, box in zip(poses.ids, poses.boxes, strict=True)}
        known = {id_: (box, done - seen) for id_, (box, seen) in last.items()}
        tracker = Tracker(self.finder, self._answers, not source.detect, known, self.asked.species)
        if source.given is None and not source.detect and not known:
            tracker.expect_one()
        for window in read_ahead(_windows(video.frames(lambda number: number >= done), source)):
            for frame, animals in zip(window, tracker.steps(window, source(window[0])), strict=True):
                yield frame, [] if frame.number in video.lost else animals  # its picture is another frame's
