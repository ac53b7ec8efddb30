"""Finding one animal in a picture, by looking again around the last answer."""

from collections.abc import Sequence

import numpy as np
from mmpose.structures.bbox import bbox_xyxy2cs

from .crop_model import CropModel

_MAX_LOOKS = 4
_CONTEXT = 1.4  # a look's side over the last box's longer one
_SETTLED = 0.12  # no side of the box moved by more than this share of it
_MIN_CHANCE = 0.5
_MIN_SIDE = 8  # pixels


def _around(box: np.ndarray) -> np.ndarray:
    centre, sides = bbox_xyxy2cs(box)
    half = _CONTEXT * max(*sides, _MIN_SIDE) / 2
    return np.concatenate([centre - half, centre + half])


def find_animals(finder: CropModel, images: Sequence[np.ndarray]) -> list[np.ndarray]:
    """For each picture one box (1, 4), or none (0, 4)."""
    limits = [np.tile(image.shape[1::-1], 2) for image in images]
    boxes = [limit * np.array([0.0, 0, 1, 1]) for limit in limits]
    chances = [0.0] * len(images)
    looks = dict(enumerate(boxes))
    for number in range(_MAX_LOOKS):
        answers = finder.find([(images[index], look) for index, look in looks.items()])
        again = {}
        for index, (box, chances[index]) in zip(looks, answers, strict=True):
            box = box.clip(0, limits[index])
            moved = np.abs(box - boxes[index]).max() / max(*(box[2:] - box[:2]), _MIN_SIDE)
            boxes[index] = box
            if moved > _SETTLED and (number == 0 or chances[index] >= _MIN_CHANCE):
                again[index] = _around(box)
        looks = again
    found = [
        chance >= _MIN_CHANCE and (box[2:] - box[:2]).min() > 1 for box, chance in zip(boxes, chances, strict=True)
    ]
    return [box[None][[keep]].astype(np.float32) for box, keep in zip(boxes, found, strict=True)]
