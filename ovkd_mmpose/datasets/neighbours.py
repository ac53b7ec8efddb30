"""Copies of an animal pasted around it, since few labelled pictures show animals that touch."""

import cv2
import numpy as np
from mmcv.transforms import BaseTransform
from mmpose.registry import TRANSFORMS
from numpy import random

from .crops import Results, rotation_matrix
from .outlines import boxes_around, moved
from .views import Chance, happens

_MARGIN = 0.9  # the room that is added around the picture, in the animal's sizes
_MAX_COVERED = 0.3  # of a copy, by the animals that are there already


def _mask(outline: np.ndarray, shape: tuple[int, ...], reach: float) -> np.ndarray:
    """1 within an outline, fading to 0 at twice `reach` pixels from it."""
    mask, hull = np.zeros(shape[:2], np.float32), cv2.convexHull(outline.round().astype(np.int32))
    cv2.fillConvexPoly(mask, hull, 1.0)
    cv2.polylines(mask, [hull], True, 1.0, thickness=2 * round(reach) + 1)
    return cv2.blur(mask, (2 * round(reach) + 1,) * 2)


def _placement(centre: np.ndarray, sides: np.ndarray, turned: bool) -> np.ndarray:
    """An affine matrix that takes an animal to a place beside itself, perhaps mirrored."""
    angle = random.uniform(-180, 180) if turned else random.normal(0, 8)
    linear = rotation_matrix(angle) * [random.choice([-1, 1]), 1] * random.uniform(0.8, 1.15)
    heading = random.uniform(0, 2 * np.pi)
    offset = np.array([np.cos(heading), np.sin(heading)]) * (sides + sides.mean()) / 2 * random.uniform(0.45, 1.2)
    return np.column_stack([linear, centre + offset - linear @ centre])


@TRANSFORMS.register_module()
class RandomNeighbours(BaseTransform):
    """Paste up to three copies of a lone animal behind it. Comes before the crop, on samples of `MixedSources`.

    Chances are as in `RandomFraming`.

    Args:
        chance: that a picture gets neighbours.
        turn: the chance that a copy points in any direction.
    """

    def __init__(self, chance: Chance, turn: Chance = 0) -> None:
        self.chance, self.turn = chance, turn

    def transform(self, results: Results) -> Results:
        if len(results["outlines"]) != 1 or not happens(self.chance, results):
            return results
        box = boxes_around(results["outlines"][0])
        sides = box[2:] - box[:2]
        reach, margin = 0.04 * sides.max(), round(_MARGIN * sides.max())
        ground = np.median(results["img"][::8, ::8], axis=(0, 1)).tolist()
        source = cv2.copyMakeBorder(results["img"], margin, margin, margin, margin, cv2.BORDER_CONSTANT, value=ground)
        outline, centre = results["outlines"][0] + margin, (box[:2] + box[2:]) / 2 + margin

        image, outlines, taken = source, [outline], _mask(outline, source.shape, reach / 2)
        for _ in range(random.randint(1, 4)):
            matrix = _placement(centre, sides, happens(self.turn, results))
            shown = _mask(moved(outline, matrix), source.shape, reach)
            if (shown * taken).sum() < _MAX_COVERED * shown.sum():
                shown *= 1 - taken
                image = cv2.blendLinear(cv2.warpAffine(source, matrix, source.shape[1::-1]), image, shown, 1 - shown)
                outlines.append(moved(outline, matrix))
                taken = np.maximum(taken, shown)
        shifted = {key: results[key] + margin for key in ("keypoints", "bbox", "bbox_center")}
        return results | shifted | dict(img=image, outlines=np.stack(outlines), kinds=results["kinds"] * len(outlines))
