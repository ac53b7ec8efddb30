"""Finding one animal in a picture, by looking again around the last answer."""

from collections.abc import Iterator, Sequence

import numpy as np
from mmpose.structures.bbox import bbox_xyxy2cs

from ..vocabulary import Prompts
from .crop_model import Crop, CropModel

MIN_CHANCE = 0.5
_MAX_LOOKS = 4
_CONTEXT = 1.4  # a look's side over the last box's longer one
_SETTLED = 0.12  # no side of the box moved by more than this share of it
_MIN_SIDE = 8  # pixels


def _around(box: np.ndarray) -> np.ndarray:
    centre, sides = bbox_xyxy2cs(box)
    half = _CONTEXT * max(*sides, _MIN_SIDE) / 2
    return np.concatenate([centre - half, centre + half])


def inside(box: np.ndarray, image: np.ndarray) -> np.ndarray:
    return box.clip(0, np.tile(image.shape[1::-1], 2))


def _sightings(finder: CropModel, crops: Sequence[Crop]) -> Iterator[tuple[np.ndarray, float]]:
    """The box of one animal in each crop, and the probability that there is one: 0 if the box is empty."""
    own = finder.head.skeleton_for("animal")
    answers = finder.predict(crops, Prompts("animal", own.prompts[:1] if own else ("nose",)))
    for answer, (image, _) in zip(answers, crops, strict=True):
        box = inside(np.asarray(answer.box), image)
        yield box, answer.chance * float((box[2:] - box[:2]).min() > 1)


def find_animals(
    finder: CropModel, images: Sequence[np.ndarray], near: Sequence[np.ndarray] | None = None
) -> list[np.ndarray]:
    """For each picture one box (1, 4), or none (0, 4). The first look is at all of it, or `near` a box."""
    boxes = list(near or (np.array([0.0, 0, *image.shape[1::-1]]) for image in images))
    chances = [0.0] * len(images)
    looks = {index: _around(box) if near else box for index, box in enumerate(boxes)}
    for number in range(_MAX_LOOKS):
        answers = _sightings(finder, [(images[index], look) for index, look in looks.items()])
        again = {}
        for index, (box, chances[index]) in zip(looks, answers, strict=True):
            moved = np.abs(box - boxes[index]).max() / max(*(box[2:] - box[:2]), _MIN_SIDE)
            boxes[index] = box
            if moved > _SETTLED and (number == 0 or chances[index] >= MIN_CHANCE):
                again[index] = _around(box)
        looks = again
    return [box[None][[chance >= MIN_CHANCE]].astype(np.float32) for box, chance in zip(boxes, chances, strict=True)]
