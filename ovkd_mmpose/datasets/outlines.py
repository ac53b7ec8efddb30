"""Eight points around an animal. Unlike a box, they still fit it after the picture has been turned."""

from typing import NamedTuple

import numpy as np

_DIRECTIONS = np.array([[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]], dtype=np.float32)
_ON_A_CIRCLE = _DIRECTIONS / np.linalg.norm(_DIRECTIONS, axis=1, keepdims=True)
_ROUNDNESS = 0.25  # a body is fuller than its keypoints


class Scene(NamedTuple):
    """The animals in a crop."""

    boxes: np.ndarray  # (N, 4), as shares of the crop
    kinds: tuple[tuple[str, ...], ...]  # for each animal, the kinds that it may be
    all_boxed: bool  # otherwise there may be more animals
    whole_boxes: bool  # otherwise they were drawn around the keypoints, and may leave the tail out


def outline_of(box: np.ndarray, points: np.ndarray) -> np.ndarray:
    """An outline (8, 2) that touches each side of the box, where the nearest of the labelled `points` (K, 2) lies."""
    centre, half = (box[:2] + box[2:]) / 2, np.maximum(box[2:] - box[:2], 1) / 2
    if not len(points):
        return (centre + half * _ON_A_CIRCLE).astype(np.float32)
    within = ((points - centre) / half).clip(-1, 1)
    farthest = within[(within @ _DIRECTIONS.T).argmax(axis=0)]
    rounded = (1 - _ROUNDNESS) * farthest + _ROUNDNESS * _ON_A_CIRCLE
    touching = np.where(np.abs(_ON_A_CIRCLE) == 1, _ON_A_CIRCLE, rounded)
    return (centre + half * touching).astype(np.float32)


def moved(points: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    """Points (..., 2) through an affine matrix (2, 3)."""
    return (points @ matrix[:, :2].T + matrix[:, 2]).astype(np.float32)


def boxes_around(outlines: np.ndarray) -> np.ndarray:
    """Outlines (..., 8, 2) to x1, y1, x2, y2."""
    return np.concatenate([outlines.min(axis=-2), outlines.max(axis=-2)], axis=-1)
