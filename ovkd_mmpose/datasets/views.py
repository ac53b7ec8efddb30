"""Random framings and looks of a training photo. They draw from `numpy.random`, for `FixedViews`."""

from collections.abc import Mapping
from typing import Any

import cv2
import numpy as np
from mmcv.transforms import BaseTransform
from mmpose.registry import TRANSFORMS
from numpy import random

from .crops import NOWHERE, Results, StretchedAffine, rotation_matrix
from .sampler import of_category

Chance = float | Mapping[Any, float]
_MIN_MARGIN = 24  # pixels beside the box that are worth using as scenery


def _happens(chance: Chance, results: Results) -> bool:
    return random.random() < of_category(chance, results, default=0)


def _log_uniform(low: float, high: float, size: int | None = None) -> Any:
    return np.exp(random.uniform(np.log(low), np.log(high), size))


def _scenery(image: np.ndarray, box: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """A picture of `size` without the animal: what lies beside its box, or else a flat, smooth or noisy one."""
    left, top, right, bottom = box.clip(0).astype(int)
    margins = (image[:top], image[bottom:], image[:, :left], image[:, right:])
    patch = max(margins, key=lambda margin: min(margin.shape[:2]))
    if min(patch.shape[:2]) >= _MIN_MARGIN and random.random() < 0.65:
        zoom = random.uniform(0.5, 3)
        return cv2.warpAffine(patch, np.eye(2, 3) * zoom, size, borderMode=cv2.BORDER_REFLECT)
    cells = random.choice([1, 1, 1, 3, 30, 200])
    colors = random.randint(0, 256, (cells, cells, random.choice([1, 3])), dtype=np.uint8)
    return cv2.resize(np.broadcast_to(colors, (cells, cells, 3)).copy(), size)


def _add_borders(results: Results, widest: float, border: np.ndarray) -> None:
    """Make the crop look as if it reached past its picture. Points under the borders leave the frame."""
    size = np.array(results["input_size"])
    widths = (random.random((2, 2)) ** 2 * widest * size).astype(int)
    start, end = widths[0], size - widths[1]
    window = np.s_[start[1] : end[1], start[0] : end[0]]
    border[window] = results["img"][window]
    results["img"] = border
    points = results["transformed_keypoints"]
    points[((points < start) | (points >= end)).any(axis=-1)] = NOWHERE
    results["animal_box"] = results["animal_box"].reshape(2, 2).clip(start / size, end / size).ravel()


@TRANSFORMS.register_module()
class RandomFraming(StretchedAffine):
    """`StretchedAffine` of a jittered box. Adds `animal_box`: x1, y1, x2, y2 as shares of the crop, or NaN.

    Each chance is a number, or numbers by category id or supercategory, with "other" for the rest.

    Args:
        padding: as in the test pipeline's `GetBBoxCenterScale`. The one before this step must not pad.
        turn: the chance of any rotation, in place of a tilt of some 12 degrees.
        near: the chance of a close-up that cuts parts off.
        far: the chance of a wide view, in scenery, which teaches where the animal is.
        empty: the chance of scenery alone. Every point then lies outside the crop.
    """

    def __init__(
        self, padding: float, turn: Chance = 0, near: Chance = 0, far: Chance = 0, empty: Chance = 0, **options: Any
    ) -> None:
        super().__init__(**options)
        self.padding = padding
        self.turn, self.near, self.far, self.empty = turn, near, far, empty

    def transform(self, results: Results) -> Results:
        image, center, sides = results["img"], results["bbox_center"][0], results["bbox_scale"][0]
        box = np.concatenate([center - sides / 2, center + sides / 2])
        angle = random.uniform(-180, 180) if _happens(self.turn, results) else random.normal(0, 12)
        rotation = rotation_matrix(angle)
        # An animal's outline lies between its box and the ellipse within it.
        sides = 0.3 * np.abs(rotation) @ sides + 0.7 * np.linalg.norm(rotation * sides, axis=1)

        far = _happens(self.far, results)
        near = not far and _happens(self.near, results)
        if far:
            scale = sides.max() * _log_uniform(1.2, 6) * _log_uniform(0.85, 1.2, 2)
            shift = random.uniform(-0.5, 0.5, 2) * (scale - sides)
        elif near:
            scale = sides * random.uniform(0.55, 0.9, 2)
            shift = random.uniform(-0.28, 0.28, 2) * sides
        else:
            scale = sides * self.padding * _log_uniform(0.88, 1.17) * _log_uniform(0.92, 1.08, 2)
            shift = random.normal(0, 0.03, 2) * sides
        framing = dict(bbox_center=(center + shift @ rotation)[None], bbox_scale=scale[None], bbox_rotation=[angle])
        results = super().transform(results | framing)

        matrix = results["crop_matrix"]
        middle, half = matrix @ [*center, 1] / self.input_size, sides / results["input_scale"] / 2
        results["animal_box"] = np.concatenate([middle - half, middle + half]).clip(0, 1).astype(np.float32)
        if _happens(self.empty, results):
            results["img"] = _scenery(image, box, self.input_size)
            results["transformed_keypoints"][:] = NOWHERE
            results["animal_box"][:] = np.nan
            if random.random() < 0.65:
                _add_borders(results, 0.35, _scenery(image, box, self.input_size) * (random.random() < 0.3))
        elif near and random.random() < 0.6:
            _add_borders(results, 0.25, np.zeros_like(results["img"]))
        elif far and random.random() < 0.8:
            inside = cv2.warpAffine(np.ones(image.shape[:2], np.float32), matrix, self.input_size)[..., None]
            scenery = _scenery(image, box, self.input_size)
            results["img"] = (results["img"] + (1 - inside) * scenery).clip(0, 255).astype(np.uint8)
        return results


@TRANSFORMS.register_module()
class RandomLook(BaseTransform):
    """Vary a crop's light and sharpness, as laboratory cameras do. Chances are as in `RandomFraming`.

    Args:
        negative: the chance of a grey negative, which turns a pale animal on black into a dark one on white.
    """

    def __init__(self, grey: Chance = 0, blur: Chance = 0, negative: Chance = 0) -> None:
        self.grey, self.blur, self.negative = grey, blur, negative

    def transform(self, results: Results) -> Results:
        image = results["img"]
        negative = _happens(self.negative, results)
        if negative or _happens(self.grey, results):
            image = cv2.cvtColor(cv2.cvtColor(image, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
        if _happens(self.blur, results):
            pixels = int(_log_uniform(32, 100))
            image = cv2.resize(cv2.resize(image, (pixels, pixels), interpolation=cv2.INTER_AREA), image.shape[1::-1])
        levels = np.linspace(0, 1, 256) ** _log_uniform(0.7, 1.4)
        contrast = random.uniform(0.7, 1)
        levels = contrast * (1 - levels if negative else levels) + random.uniform(0, 1 - contrast)
        results["img"] = cv2.LUT(image, (255 * levels).round().astype(np.uint8))
        return results
