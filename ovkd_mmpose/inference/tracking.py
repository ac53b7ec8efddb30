"""Following animals from frame to frame. Each pose moves its box, and now and then a wider look sets it right."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, takewhile

import numpy as np
from mmpose.structures.bbox import bbox_xyxy2cs
from scipy.optimize import linear_sum_assignment

from ..io.video import Frame
from .crop_model import Answer, Crop, CropModel
from .search import MIN_CHANCE, find_animals
from .votes import overlaps, sightings

_LOOK_EVERY = 10  # frames
_SURE = 0.3  # the score from which a point helps to move its box
_FITS, _HOLDS = 0.65, 0.45  # overlaps of a box and its animal: under these, look again soon, or at once
_CLOSE = 0.85  # the overlap from which an answer for a foreseen box stands for the real one's
_SAME_ANIMAL = 0.7  # the overlap of two boxes
_REACH = 1.5  # in box sides: how far from its track a new box may be, and as much again every `_LOOK_EVERY` frames lost

Answers = tuple[Answer, Answer]  # to the user's prompts, and to the fixed ones that guide the box
Answerer = Callable[[Sequence[Crop]], list[Answers]]
Animals = list[tuple[int, np.ndarray, Answer]]  # each one's id, box and pose


@dataclass(eq=False)
class Track:
    id: int
    box: np.ndarray
    lost: int = 0  # frames since it was seen
    age: int = _LOOK_EVERY  # frames since its box was set
    step: np.ndarray = field(default_factory=lambda: np.zeros(4))  # its last movement
    guide: Answer | None = None
    ahead: dict[int, tuple[np.ndarray, Answers]] = field(default_factory=dict)  # foreseen boxes, by frame number

    def place(self, box: np.ndarray) -> None:
        self.box, self.lost, self.age, self.step, self.guide = box, 0, 0, np.zeros(4), None

    def follow(self, guide: Answer) -> None:
        """Move the box to where the pose says that the animal is, and then on by half a step."""
        if self.guide is not None and (sure := np.minimum(guide.scores, self.guide.scores) > _SURE).any():
            step = np.tile(np.median((guide.keypoints - self.guide.keypoints)[sure], axis=0), 2)
            self.box, self.step = self.box + step + (step - self.step) / 2, step
        self.guide = guide
        self.age += 1

    def foresee(self, count: int) -> list[np.ndarray]:
        """Its boxes in `count` frames from this one, or in fewer if it moves too fast to be foreseen."""
        later = (self.box + number * self.step for number in range(1, count))
        return [self.box, *takewhile(lambda box: overlap(box, self.box) >= _FITS, later)]

    def answered(self, number: int) -> bool:
        return number in self.ahead and overlap(self.ahead[number][0], self.box) >= _CLOSE


def overlap(one: np.ndarray, other: np.ndarray) -> float:
    """Intersection over union."""
    return float(overlaps(one, other))


def _fit(box: np.ndarray, guide: Answer) -> float:
    """How well the box fits any animal that the finder sees in it."""
    seen = [] if guide.votes is None else sightings(guide.votes, (), "animal")
    return max((overlap(box, animal.box) for animal in seen if animal.score >= MIN_CHANCE), default=0.0)


def _distance(box: np.ndarray, track: Track) -> float:
    (centre, _), (own, sides) = bbox_xyxy2cs(box), bbox_xyxy2cs(track.box)
    return float(np.linalg.norm(centre - own) / sides.max())


def _without(image: np.ndarray, others: Sequence[Track], own: np.ndarray | None) -> np.ndarray:
    """The picture with other animals painted over, except where they reach into the `own` box."""

    def window(box: np.ndarray) -> tuple[slice, slice]:
        left, top, right, bottom = box.clip(0).round().astype(int)
        return slice(top, bottom), slice(left, right)

    if not others:
        return image
    painted = image.copy()
    for track in others:
        painted[window(track.box)] = np.median(image[::16, ::16], axis=(0, 1))
    if own is not None:
        painted[window(own)] = image[window(own)]
    return painted


class Tracker:
    """Keeps each animal's id.

    Args:
        searches: whether a lost animal is looked for everywhere. Otherwise it waits for the next given boxes.
        known: each track's last box and the frames since it was seen, to go on from.
    """

    def __init__(
        self,
        finder: CropModel,
        answer: Answerer,
        searches: bool,
        known: Mapping[int, tuple[np.ndarray, int]],
        species: str = "animal",
    ) -> None:
        self.finder, self.answer, self.searches, self.species = finder, answer, searches, species
        self.tracks = [Track(id_, box, lost) for id_, (box, lost) in sorted(known.items())]

    def expect_one(self) -> None:
        """Start with an animal that has yet to be found."""
        self.tracks.append(Track(0, np.zeros(4), lost=1))

    def _assign(self, boxes: np.ndarray) -> None:
        """Give each box to the track that it is nearest to, all things considered, or else to a new one."""
        shape = (len(boxes), len(self.tracks))
        costs = np.reshape([_distance(box, track) for box in boxes for track in self.tracks], shape)
        lost = np.array([track.lost for track in self.tracks]) / _LOOK_EVERY
        far = costs > _REACH * (1 + lost)
        rows, columns = linear_sum_assignment(np.where(far, 1e6, costs + lost.clip(max=0.25)))
        owners = {row: self.tracks[column] for row, column in zip(rows, columns, strict=True) if not far[row, column]}
        for track in self.tracks:
            track.lost = max(track.lost, 1)
        for row, box in enumerate(boxes):
            if row not in owners:
                self.tracks.append(Track(1 + max((track.id for track in self.tracks), default=-1), box))
            owners.get(row, self.tracks[-1]).place(box)

    def _look(self, image: np.ndarray, track: Track) -> None:
        others = [other for other in self.tracks if other is not track and not other.lost]
        found = None
        if not track.lost:
            (found,) = find_animals(self.finder, [_without(image, others, track.box)], self.species, [track.box])
        if not found and self.searches:
            (found,) = find_animals(self.finder, [_without(image, others, None)], self.species)
        if found and all(overlap(found.box, other.box) < _HOLDS for other in others):
            track.place(found.box.astype(np.float32))
        else:
            track.lost = max(track.lost, 1)

    def _separate(self) -> None:
        """Of two tracks on one animal, the one that moved there has lost its own."""
        for pair in combinations(self.tracks, 2):
            if not (pair[0].lost or pair[1].lost) and overlap(pair[0].box, pair[1].box) > _SAME_ANIMAL:
                max(pair[::-1], key=lambda track: np.abs(track.step).sum()).lost = 1

    def _answers(self, frames: Sequence[Frame], tracks: Sequence[Track]) -> dict[Track, Answers]:
        """For the first frame. Where the model has to run, the others share its batch."""
        seen, now = [track for track in tracks if not track.lost], frames[0].number
        asked = [
            (track, frame, box)
            for track in seen
            if not track.answered(now)
            for frame, box in zip(frames, track.foresee(len(frames)), strict=False)
        ]
        answers = self.answer([(frame.image, box) for _, frame, box in asked])
        for (track, frame, box), answer in zip(asked, answers, strict=True):
            track.ahead[frame.number] = box, answer
        return {track: track.ahead.pop(now)[1] for track in seen}

    def steps(self, frames: Sequence[Frame], boxes: np.ndarray | None) -> Iterator[Animals]:
        """The animals of each of the next few frames. `boxes`, if given, are all those of the first."""
        for track in self.tracks:
            track.ahead.clear()
        for start in range(len(frames)):
            yield self._step(frames[start:], None if start else boxes)

    def _step(self, frames: Sequence[Frame], boxes: np.ndarray | None) -> Animals:
        image = frames[0].image
        if boxes is not None:
            self._assign(boxes)
        else:
            self._separate()
            for track in sorted(self.tracks, key=lambda track: track.lost):
                if track.lost or (track.age >= _LOOK_EVERY and not track.ahead):  # a new box would waste that answer
                    self._look(image, track)
        answers = self._answers(frames, self.tracks)
        slipped = [track for track, (_, guide) in answers.items() if track.age and _fit(track.box, guide) < _HOLDS]
        for track in slipped:
            self._look(image, track)
        answers |= self._answers(frames, slipped)

        seen = []
        for track in self.tracks:
            if track.lost:
                track.lost += 1
                continue
            answer, guide = answers[track]
            seen.append((track.id, track.box, answer))
            if _fit(track.box, guide) < _FITS:
                track.age = max(track.age, _LOOK_EVERY - 3)
            track.follow(guide)
        return seen
