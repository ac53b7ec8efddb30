"""Random framings and looks of a training photo. They draw from `numpy.random`, for `FixedViews`."""

from collections.abc import Mapping
from typing import Any

import cv2
import numpy as np
from mmcv.transforms import BaseTransform
from mmpose.registry import TRANSFORMS
from numpy import random

from ..vocabulary.kinds import possible_kinds
from .crops import Results, StretchedAffine, only_within, rotation_matrix
from .outlines import Scene, boxes_around, moved, outline_of
from .sampler import of_category

Chance = float | Mapping[Any, float]
_MIN_MARGIN = 24  # pixels beside the box that are worth using as scenery
_MIN_SHOWN = 0.2  # of an animal's box or of the crop, for the animal to count


def happens(chance: Chance, results: Results) -> bool:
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


def _add_borders(image: np.ndarray, widest: float, border: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Make a crop look as if it reached past its picture. Also gives the window that is left: x1, y1, x2, y2."""
    size = np.array(image.shape[1::-1])
    widths = (random.random((2, 2)) ** 2 * widest * size).astype(int)
    start, end = widths[0], size - widths[1]
    window = np.s_[start[1] : end[1], start[0] : end[0]]
    border[window] = image[window]
    return border, np.concatenate([start, end])


def _grainy(image: np.ndarray) -> np.ndarray:
    noise = random.uniform(-1, 1, (*image.shape[:2], 1)) * random.uniform(0, 12)
    tinted = (image * _log_uniform(0.85, 1.15, 3) * _log_uniform(0.55, 1.1) + noise).clip(0, 255).astype(np.uint8)
    _, file = cv2.imencode(".jpg", tinted, [cv2.IMWRITE_JPEG_QUALITY, random.randint(25, 90)])
    return np.asarray(cv2.imdecode(file, cv2.IMREAD_COLOR))


def _scene(results: Results, window: np.ndarray, size: np.ndarray) -> Scene:
    """The animals that show in a crop's `window`."""
    whole = boxes_around(moved(results["outlines"], results["crop_matrix"]))
    clipped = whole.clip(np.tile(window[:2], 2), np.tile(window[2:], 2))
    whole_areas, areas = ((boxes[:, 2:] - boxes[:, :2]).prod(axis=1) for boxes in (whole, clipped))
    shown = areas > _MIN_SHOWN * np.minimum(whole_areas, size.prod())
    kinds = tuple(kind for kind, keep in zip(results["kinds"], shown, strict=True) if keep)
    boxes = (clipped[shown] / np.tile(size, 2)).astype(np.float32)
    return Scene(boxes, kinds, results["all_boxed"] or not window.any(), results["whole_boxes"])


@TRANSFORMS.register_module()
class RandomFraming(StretchedAffine):
    """`StretchedAffine` of a jittered box.

    Adds `window`, the part of the crop that shows the picture, and `uncovered_keypoints`, the points' places even
    where a border hides them. For finders it adds the `scene`, and the sample's own `animal_box`: x1, y1, x2, y2 as
    shares of the crop, or NaN.

    Each chance is a number, or a mapping that `of_category` reads.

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

    def _frame(self, sides: np.ndarray, far: bool, near: bool) -> tuple[np.ndarray, np.ndarray]:
        """The sides of the crop, and its shift from the middle of a box with these `sides`."""
        if far:
            scale = sides.max() * _log_uniform(1.2, 5) * _log_uniform(0.85, 1.2, 2)
            return scale, random.uniform(-0.5, 0.5, 2) * (scale - sides)
        if near:
            return sides * random.uniform(0.55, 0.9, 2), random.uniform(-0.28, 0.28, 2) * sides
        scale = sides * self.padding * _log_uniform(0.88, 1.17) * _log_uniform(0.92, 1.08, 2)
        return scale, random.normal(0, 0.03, 2) * sides

    def transform(self, results: Results) -> Results:
        image, center, sides = results["img"], results["bbox_center"][0], results["bbox_scale"][0]
        box, size = np.concatenate([center - sides / 2, center + sides / 2]), np.array(self.input_size)
        outline = outline_of(box, results["keypoints"][results["keypoints_visible"] > 0])
        if "outlines" not in results:  # only `MixedSources` knows the other animals in the picture
            kinds = possible_kinds(results.get("species", ""), results["supercategory"])
            results = results | dict(outlines=outline[None], kinds=(kinds,), all_boxed=False, whole_boxes=True)
        angle = random.uniform(-180, 180) if happens(self.turn, results) else random.normal(0, 12)
        rotation = rotation_matrix(angle)
        turned = boxes_around(outline @ rotation.T)
        far = happens(self.far, results)
        near = not far and happens(self.near, results)
        scale, shift = self._frame(turned[2:] - turned[:2], far, near)
        middle = ((turned[:2] + turned[2:]) / 2 + shift) @ rotation
        results = super().transform(
            results | dict(bbox_center=middle[None], bbox_scale=scale[None], bbox_rotation=[angle])
        )

        matrix, window = results["crop_matrix"], np.concatenate([[0, 0], size])
        empty = happens(self.empty, results)
        box = boxes_around(np.concatenate([outline, *results["outlines"]]))  # scenery leaves out every animal
        if empty:
            results["img"], window = _scenery(image, box, self.input_size), np.zeros(4)
            if random.random() < 0.65:
                border = _scenery(image, box, self.input_size) * (random.random() < 0.3)
                results["img"], _ = _add_borders(results["img"], 0.35, border)
        elif near and random.random() < 0.6:
            results["img"], window = _add_borders(results["img"], 0.25, np.zeros_like(results["img"]))
        elif far and random.random() < 0.8:
            inside = cv2.warpAffine(np.ones(image.shape[:2], np.float32), matrix, self.input_size)[..., None]
            scenery = _scenery(image, box, self.input_size)
            results["img"] = (results["img"] + (1 - inside) * scenery).clip(0, 255).astype(np.uint8)

        points = results["transformed_keypoints"]
        results |= dict(window=window, uncovered_keypoints=points, transformed_keypoints=only_within(points, window))
        own_box = boxes_around(moved(outline, matrix)).reshape(2, 2).clip(window[:2], window[2:]) / size
        results["animal_box"] = np.full(4, np.nan, np.float32) if empty else own_box.ravel().astype(np.float32)
        results["scene"] = _scene(results, window, size)
        if far and len(results["scene"].boxes) > 1:  # nothing says which animal the points are of
            results["keypoints_visible"], results["hidden_names"] = 0 * results["keypoints_visible"], ()
        return results


@TRANSFORMS.register_module()
class RandomLook(BaseTransform):
    """Vary a crop's light and sharpness, as laboratory cameras do. Chances are as in `RandomFraming`.

    Args:
        negative: the chance of a grey negative, which turns a pale animal on black into a dark one on white.
        grain: the chance of a cheap camera's colour cast, noise and compression.
    """

    def __init__(self, grey: Chance = 0, blur: Chance = 0, negative: Chance = 0, grain: Chance = 0) -> None:
        self.grey, self.blur, self.negative, self.grain = grey, blur, negative, grain

    def transform(self, results: Results) -> Results:
        image = results["img"]
        negative = happens(self.negative, results)
        if negative or happens(self.grey, results):
            image = cv2.cvtColor(cv2.cvtColor(image, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
        if happens(self.blur, results):
            pixels = int(_log_uniform(32, 100))
            image = cv2.resize(cv2.resize(image, (pixels, pixels), interpolation=cv2.INTER_AREA), image.shape[1::-1])
        levels = np.linspace(0, 1, 256) ** _log_uniform(0.7, 1.4)
        contrast = random.uniform(0.7, 1)
        levels = contrast * (1 - levels if negative else levels) + random.uniform(0, 1 - contrast)
        results["img"] = cv2.LUT(image, (255 * levels).round().astype(np.uint8))
        if happens(self.grain, results):
            results["img"] = _grainy(results["img"])
        return results
