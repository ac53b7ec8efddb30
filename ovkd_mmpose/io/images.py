"""Pictures in, as a viewer shows them."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import cv2
import numpy as np
from PIL import ExifTags, Image, ImageOps
from pillow_heif import register_heif_opener

from ..errors import InputError
from ..files import atomic_path
from .deep_pixels import opacity, to_8_bits
from .folders import folder_content
from .tiff import STACK, read_deep_tiff

ImageSource = str | Path | Image.Image | np.ndarray
IMAGE_SUFFIXES = (
    *(".avif", ".bmp", ".gif", ".heic", ".heif", ".hif", ".jfif", ".jp2", ".jpe", ".jpeg", ".jpg", ".mpo", ".pgm"),
    *(".png", ".pnm", ".ppm", ".tif", ".tiff", ".webp"),
)
# "Chelsea the cat" by Stefan van der Walt, CC0, as scikit-image ships it.
SAMPLE_PHOTO = Path(__file__).with_name("cat.jpg")
_WITH_A_MAIN_PICTURE = ("HEIF", "MPO")  # cameras add previews and depth maps to these

register_heif_opener()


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
        with read_deep_tiff(path) or Image.open(path) as image:
            yield image
    except Image.DecompressionBombError as error:
        raise InputError(
            f"{path} has over {2 * (Image.MAX_IMAGE_PIXELS or 0) // 10**6} megapixels. Cut it up or shrink it."
        ) from error
    except Exception as error:  # the decoders share no base class, and a damaged file raises nearly anything
        cause = getattr(error, "strerror", None) or str(error).rstrip(".")
        raise InputError(f"Can't read the image {path}: {cause}.") from error


def _has_deep_colours(image: Image.Image) -> bool:
    layout = str(getattr(image, "tile", ""))
    is_deep = (image.format == "PNG" and ";16" in layout) or (image.format == "PPM" and ", 65535)" in layout)
    return is_deep and image.mode.startswith("RGB")


def _from_file(path: Path) -> np.ndarray:
    with _opened(path) as image:
        if getattr(image, "is_animated", False) and image.format not in _WITH_A_MAIN_PICTURE:
            first = image.size
            image.seek(1)
            if image.size == first:
                raise ValueError(STACK)
            image.seek(0)
        if _has_deep_colours(image):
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


def files_in(folder: Path) -> list[Path]:
    """The images in a folder and its subfolders, in natural order, but no hidden ones."""
    content = folder_content(folder, IMAGE_SUFFIXES)
    if content.unreadable:
        unreadable, cause = content.unreadable.popitem()
        raise InputError(f"Can't read the folder {unreadable}: {cause}.")
    return content.files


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
    colors = to_8_bits(pixels[..., :3])
    if pixels.shape[2] == 4:
        cover = opacity(pixels[..., 3:])
        colors = (colors * cover + 255 * (1 - cover)).round().astype(np.uint8)
    return np.ascontiguousarray(colors.repeat(3, axis=2) if colors.shape[2] == 1 else colors)
