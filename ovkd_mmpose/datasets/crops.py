"""Cutting an animal out of its picture."""

from typing import Any

import cv2
import numpy as np
from mmcv.transforms import BaseTransform
from mmpose.registry import TRANSFORMS

from .outlines import moved

Results = dict[str, Any]
NOWHERE = np.full(2, -1e6)  # the place of a point that a crop does not show


def only_within(points: np.ndarray, window: np.ndarray) -> np.ndarray:
    """Points (..., 2), with those outside a window of x1, y1, x2, y2 moved to `NOWHERE`."""
    inside = ((points >= window[:2]) & (points < window[2:])).all(axis=-1, keepdims=True)
    return np.where(inside, points, NOWHERE).astype(np.float32)


def rotation_matrix(degrees: float) -> np.ndarray:
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.array([[cos, sin], [-sin, cos]])


def _warp(image: np.ndarray, matrix: np.ndarray, size: np.ndarray) -> np.ndarray:
    """`cv2.warpAffine` reads 2 x 2 pixels, so fur in a large photo would turn to noise. Average blocks first."""
    factor = int(1 / np.linalg.norm(matrix[:, :2], axis=1).max())
    if factor > 1 and min(image.shape[:2]) >= factor:
        corners = np.array([[0, 0, 1], [1, 0, 1], [0, 1, 1], [1, 1, 1]]) * [*size, 1]
        seen = corners @ cv2.invertAffineTransform(matrix).T
        limit = np.array(image.shape[1::-1]) // factor
        low = (seen.min(axis=0) // factor - 1).clip(0, limit - 1).astype(int)
        high = (seen.max(axis=0) // factor + 2).clip(low + 1, limit).astype(int)
        (left, top), (right, bottom) = low * factor, high * factor
        image = cv2.resize(image[top:bottom, left:right], tuple(high - low), interpolation=cv2.INTER_AREA)
        matrix = np.column_stack([matrix[:, :2] * factor, matrix @ [*(low * factor + (factor - 1) / 2), 1]])
    return cv2.warpAffine(image, matrix, tuple(size), flags=cv2.INTER_LINEAR)


@TRANSFORMS.register_module()
class StretchedAffine(BaseTransform):
    """Like `TopdownAffine`, but the crop's short side is stretched, so that more of it shows the animal.

    Adds `crop_matrix` (2, 3), which takes the picture's pixels to the crop's.

    Args:
        input_size: the crop's width and height.
        max_stretch: beyond this the crop takes in more of the surroundings.
        use_udp: set it for `UDPHeatmap`, which decodes to a crop that ends at its last pixel's centre.
    """

    def __init__(self, input_size: tuple[int, int], max_stretch: float = 1.5, use_udp: bool = False) -> None:
        self.input_size = (input_size[0], input_size[1])  # a list, if the config is JSON
        self.max_stretch, self.use_udp = max_stretch, use_udp

    def transform(self, results: Results) -> Results:
        size = np.array(self.input_size)
        center = results["bbox_center"][0]
        step = results["bbox_scale"][0] / size
        step = np.maximum(step, step.max() / self.max_stretch)
        linear = rotation_matrix(results.get("bbox_rotation", [0])[0]) / step[:, None]
        matrix = np.column_stack([linear, size / 2 - linear @ center])
        results["img"] = _warp(results["img"], matrix, size)
        if "keypoints" in results:
            results["transformed_keypoints"] = moved(results["keypoints"], matrix)
        short = step * self.use_udp
        region = dict(input_center=center - short / 2, input_scale=step * size - short)
        return results | region | dict(input_size=self.input_size, crop_matrix=matrix)
