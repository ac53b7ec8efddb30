"""Finding one animal in a picture, by looking again around the last answer."""

from collections.abc import Iterator, Sequence

import numpy as np
from mmpose.structures.bbox import bbox_xyxy2cs

from ..vocabulary import Prompts
from .crop_model import Crop, CropModel
from .votes import Sighting, overlaps, sightings

MIN_CHANCE = 0.5
_MAX_LOOKS = 4
_CONTEXT = 1.4  # a look's side over the last box's longer one
_SETTLED = 0.12  # no side of the box moved by more than this share of it
_MIN_SIDE = 8  # pixels


def _around(box: np.ndarray) -> np.ndarray:
    """The square to look at, for a closer view of a box and what lies beside it."""
    centre, sides = bbox_xyxy2cs(box)
    half = _CONTEXT * max(*sides, _MIN_SIDE) / 2
    return np.concatenate([centre - half, centre + half])


def inside(box: np.ndarray, image: np.ndarray) -> np.ndarray:
    return box.clip(0, np.tile(image.shape[1::-1], 2))


def look_at(finder: CropModel, crops: Sequence[Crop], species: str) -> Iterator[list[Sighting]]:
    """The animals in each crop, the surest first. There is always one, however low its score."""
    own = finder.head.skeleton_for("animal")
    answers = finder.predict(crops, Prompts("animal", own.prompts[:1] if own else ("nose",)))
    for answer, (image, _) in zip(answers, crops, strict=True):
        seen = []
        for sighting in sightings(np.asarray(answer.votes), finder.head.kinds, species):
            box = inside(sighting.box, image)
            is_empty = (box[2:] - box[:2]).min() <= 1
            seen.append(sighting._replace(box=box, score=0.0 if is_empty else sighting.score))
        yield seen


def best_match(seen: Sequence[Sighting], box: np.ndarray) -> Sighting:
    """The animal that is both likely and near a box. Of a whole picture, that favours a large one."""
    return max(seen, key=lambda sighting: sighting.score * (0.3 + overlaps(box, sighting.box)))


def find_animals(
    finder: CropModel, images: Sequence[np.ndarray], species: str, near: Sequence[np.ndarray] | None = None
) -> list[Sighting | None]:
    """One animal for each picture, or none. The first look is at all of it, or `near` a box."""
    boxes = near or [np.array([0.0, 0, *image.shape[1::-1]]) for image in images]
    found = [Sighting(box, 0.0) for box in boxes]
    looks = {index: _around(box) if near else box for index, box in enumerate(boxes)}
    for number in range(_MAX_LOOKS):
        crops = [(images[index], look) for index, look in looks.items()]
        again = {}
        for index, seen in zip(looks, look_at(finder, crops, species), strict=True):
            last_box = found[index].box
            box, score, _ = found[index] = best_match(seen, last_box)
            moved = np.abs(box - last_box).max() / max(*(box[2:] - box[:2]), _MIN_SIDE)
            if moved > _SETTLED and (number == 0 or score >= MIN_CHANCE):
                again[index] = _around(box)
        looks = again
    return [sighting if sighting.score >= MIN_CHANCE else None for sighting in found]
