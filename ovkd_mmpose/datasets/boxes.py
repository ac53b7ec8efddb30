"""POMNet's box rule, which MP-78 uses for the crop and for the metric."""

import numpy as np


def clip_box(box: np.ndarray, image_size: tuple[float, float]) -> np.ndarray:
    """Clip x1, y1, x2, y2 to an image of (width, height).

    As in POMNet, each side gets one pixel shorter, and a box that starts outside slides in.
    """
    start = np.maximum(box[:2], 0)
    end = np.minimum(np.subtract(image_size, 1), start + np.maximum(box[2:] - box[:2] - 1, 0))
    return np.concatenate([start, end])
