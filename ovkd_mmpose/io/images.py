"""Pictures in, as a viewer shows them."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import cv2
import numpy as np
from PIL import ExifTags, Image, ImageOps

from ..errors import InputError
from ..files import atomic_path

ImageSource = str | Path | Image.Image | np.ndarray
IMAGE_SUFFIXES = (".avif", ".bmp", ".gif", ".jfif", ".jpeg", ".jpg", ".pgm", ".png", ".ppm", ".tif", ".tiff", ".webp")
# "Chelsea the cat" by Stefan van der Walt, CC0, as scikit-image ships it.
SAMPLE_PHOTO = Path(__file__).with_name("cat.jpg")
_CAMERA_DEPTHS = (8, 10, 12, 14, 16)


def _to_8_bits(pixels: np.ndarray) -> np.ndarray:
    """Deep pixels are scaled by the smallest camera depth that holds them; floats run to 1, or else count as such."""
    if pixels.dtype == np.uint8:
        return pixels
    if pixels.dtype.kind not in "buif" or not 0 <= pixels.min() <= pixels.max() < 2**16:
        raise InputError("An image's values must run from 0 to at most 65535, or from 0 to 1 as floats.")
    if pixels.dtype.kind in "bf" and pixels.max() <= 1:
        white = 1
    elif pixels.dtype == np.uint16 and not (pixels % 257).any():  # 8 bits spread over 16
        white = 2**16 - 1
    else:
        white = next(2**depth - 1 for depth in _CAMERA_DEPTHS if pixels.max() < 2**depth)
    return (pixels.astype(np.float32) * (255 / white)).round().clip(0, 255).astype(np.uint8)


def _from_pillow(image: Image.Image) -> np.ndarray:
    if image.getexif().get(ExifTags.Base.Orientation, 1) != 1:  # it would copy the picture either way
        image = ImageOps.exif_transpose(image)
    if image.mode.startswith(("I", "F")):  # Pillow's own conversion would clip them
        return np.asarray(image)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    return np.asarray(image if image.mode == mode else image.convert(mode))


@contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    try:
        with Image.open(path) as image:
            yield image
    except Image.DecompressionBombError as error:
        raise InputError(
            f"{path} has over {2 * (Image.MAX_IMAGE_PIXELS or 0) // 10**6} megapixels. Cut it up or shrink it."
        ) from error
    except (OSError, ValueError, SyntaxError) as error:
        raise InputError(f"Can't read the image {path}: {getattr(error, 'strerror', None) or error}.") from error


def _from_file(path: Path) -> np.ndarray:
    with _opened(path) as image:
        if getattr(image, "is_animated", False) and image.format != "MPO":  # a camera's JPEG with a preview
            first = image.size
            image.seek(1)
            if image.size == first:
                raise ValueError("it is a stack of frames. Save them as a video, or each as a file")
            image.seek(0)
        if image.mode.startswith("RGB") and ";16" in str(getattr(image, "tile", "")) and image.format != "BMP":
            # Pillow keeps only the high byte of deep colours, which leaves 12-bit data nearly black.
            deep = cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_ANYDEPTH | cv2.IMREAD_COLOR)
            if deep is None:
                raise ValueError("it is damaged")
            return deep[..., ::-1]
        return _from_pillow(image)


def image_size(path: Path) -> tuple[int, int]:
    """The width and height that `read_image` gives."""
    with _opened(path) as image:
        if image.format == "TIFF":  # Pillow has already turned its size
            return image.size
        return image.size[::-1] if image.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8) else image.size


def files_in(folder: Path, suffixes: tuple[str, ...] = IMAGE_SUFFIXES) -> Iterator[Path]:
    """Also those in subfolders, but no hidden ones."""
    for path in sorted(folder.rglob("*")):
        hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        if path.suffix.lower() in suffixes and not hidden and not path.is_dir():
            yield path


def save_picture(picture: Image.Image, path: Path) -> None:
    with atomic_path(path) as scratch:
        picture.save(scratch, "PNG" if path.suffix.lower() == ".png" else "JPEG", quality=90)


def read_image(source: ImageSource) -> np.ndarray:
    """(H, W, 3) in 8-bit RGB, turned as its EXIF tag says. What is transparent turns white."""
    if isinstance(source, str | Path):
        pixels = _from_file(Path(source))
    elif isinstance(source, Image.Image):
        pixels = _from_pillow(source)
    elif isinstance(source, np.ndarray):
        pixels = source
    else:
        raise InputError(f"An image is a path, a PIL image or an RGB array, not a {type(source).__name__}.")
    pixels = pixels[..., None] if pixels.ndim == 2 else pixels
    if pixels.ndim != 3 or pixels.shape[2] not in (1, 3, 4) or not pixels.size:
        raise InputError(f"An image array is height x width, with 1, 3 or 4 channels last, not {pixels.shape}.")
    colors = _to_8_bits(pixels[..., :3])
    if pixels.shape[2] == 4:
        opacity = _to_8_bits(pixels[..., 3:]) / np.float32(255)
        colors = (colors * opacity + 255 * (1 - opacity)).round().astype(np.uint8)
    return np.ascontiguousarray(colors.repeat(3, axis=2) if colors.shape[2] == 1 else colors)
