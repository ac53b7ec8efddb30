"""Pixels of more than 8 bits, brought to the 8 that a model sees."""

import cv2
import numpy as np

from ..errors import InputError

_CAMERA_DEPTHS = (8, 10, 12, 14, 16)
_DIMMEST = 1 / 3  # of its depth's range. A picture that spans less is stretched


def _white(brightest: float, dtype: np.dtype) -> int:
    """The top of the smallest camera depth that holds a value. Floats may also run to 1."""
    if dtype.kind in "bf" and brightest <= 1:
        return 1
    return next(2**depth - 1 for depth in _CAMERA_DEPTHS if brightest < 2**depth)


def _scaled(values: np.ndarray, black: float, white: float) -> np.ndarray:
    return (values.astype(np.float32) - black) * (255 / (white - black))


def _check_range(pixels: np.ndarray) -> None:
    if pixels.dtype.kind not in "buif" or not 0 <= pixels.min() <= pixels.max() < 2**16:
        raise InputError("An image's values must run from 0 to at most 65535, or from 0 to 1 as floats.")


def opacity(alpha: np.ndarray) -> np.ndarray:
    """An alpha channel of any depth, from 0 to 1."""
    _check_range(alpha)
    return alpha / np.float32(_white(alpha.max(), alpha.dtype))


def to_8_bits(pixels: np.ndarray) -> np.ndarray:
    """(H, W, channels), scaled by the smallest camera depth that holds the picture.

    Lone hot and dead pixels don't count. A picture that would then be dim or flat, as a thermal camera's is, is
    stretched from its darkest value to its brightest.
    """
    if pixels.dtype == np.uint8:
        return pixels
    _check_range(pixels)
    top = 2**16 - 1 if pixels.dtype == np.uint16 and not (pixels % 257).any() else _white(pixels.max(), pixels.dtype)
    plain = _scaled(pixels, 0, top)
    if np.abs(plain - plain.round()).max() < 1e-3:  # an 8-bit picture in a wider type
        return plain.round().astype(np.uint8)

    without_outliers = cv2.medianBlur(pixels.astype(np.float32), 3)
    darkest, brightest = float(without_outliers.min()), float(without_outliers.max())
    white = _white(brightest, pixels.dtype)
    is_dim = 0 < brightest - darkest < _DIMMEST * white
    scaled = _scaled(pixels, darkest, brightest) if is_dim else _scaled(pixels, 0, white)
    return scaled.round().clip(0, 255).astype(np.uint8)
