"""The TIFFs of scientific cameras, whose stacks and deep pixels Pillow misreads."""

from pathlib import Path

import numpy as np
import tifffile
from PIL import ExifTags, Image, ImageOps

from .deep_pixels import opacity, to_8_bits

STACK = "it is a stack of frames or channels. Save them as a video, or each as a file"
_SIGNATURES = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
_WHITE_IS_ZERO, _BLACK_IS_ZERO, _RGB = range(3)  # TIFF's photometric interpretations
_UNSPECIFIED = 0  # an extra sample that is no alpha


def _is_stack(file: tifffile.TiffFile) -> bool:
    """A smaller second picture is only a thumbnail."""
    first, *others = file.series
    has_more_axes = any(size > 1 for axis, size in zip(first.axes, first.shape, strict=True) if axis not in "YXS")
    has_more_channels = first.keyframe.photometric == _BLACK_IS_ZERO and _UNSPECIFIED in first.keyframe.extrasamples
    return has_more_axes or has_more_channels or any(other.shape == first.shape for other in others)


def _picture(page: tifffile.TiffPage) -> Image.Image:
    if page.imagewidth * page.imagelength > 2 * (Image.MAX_IMAGE_PIXELS or np.inf):
        raise Image.DecompressionBombError
    samples = page.asarray()
    samples = np.moveaxis(samples, page.axes.index("S"), -1) if "S" in page.axes else samples[..., None]
    count = 3 if page.photometric == _RGB else 1
    colors = to_8_bits(samples[..., :count])
    picture = Image.fromarray(colors if count == 3 else colors[..., 0])
    if page.photometric == _WHITE_IS_ZERO:
        picture = ImageOps.invert(picture)
    if page.extrasamples and page.extrasamples[0] != _UNSPECIFIED:
        picture.putalpha(Image.fromarray((255 * opacity(samples[..., count])).round().astype(np.uint8)))
    picture.getexif()[ExifTags.Base.Orientation] = int(page.tags.valueof("Orientation", 1))
    return picture


def read_deep_tiff(path: Path) -> Image.Image | None:
    """A TIFF of more than 8 bits in 8, or None for any other file. A stack of any depth raises a `ValueError`."""
    with path.open("rb") as handle:
        if handle.read(4) not in _SIGNATURES:
            return None
    # Microscopes' metadata would join a file of one frame with its neighbours.
    with tifffile.TiffFile(path, is_ome=False, is_mmstack=False, is_ndtiff=False) as file:
        if not file.series:
            raise ValueError("it is damaged")
        if _is_stack(file):
            raise ValueError(STACK)
        page = file.series[0].keyframe
        is_deep = np.max(page.bitspersample) > 8 and page.photometric in (_WHITE_IS_ZERO, _BLACK_IS_ZERO, _RGB)
        return _picture(page) if is_deep else None
