"""The pictures that SLEAP showed while they were labelled, as image files.

sleap-io fetches the pixels. It numbers a video's frames by their times, ignores a photo's EXIF rotation, and can show
a cropped view, so our own readers would put the labels on other pictures.
"""

import tempfile
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from PIL import ExifTags, Image

from ...errors import InputError, optional
from ..images import read_image
from .paths import endings, portable


@cache
def _scratch() -> tempfile.TemporaryDirectory[str]:
    """Return the folder for frames that are cut out of videos. It is removed when the program ends."""
    return tempfile.TemporaryDirectory(prefix="ovkd-frames-")


def written_names(video: Any) -> list[str]:
    """Return the path of a SLEAP video, or those of the images that it is made of."""
    return video.filename if isinstance(video.filename, list) else [video.filename]


def _looks_the_same_everywhere(path: Path) -> bool:
    """Say whether an image has one page and no rotation tag. A missing or broken one is reported by its reader."""
    try:
        with Image.open(path) as image:
            upright = image.getexif().get(ExifTags.Base.Orientation, 1) == 1
            return upright and not getattr(image, "is_animated", False)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return True


class FrameFiles:
    """Gives an image file for each frame of one SLEAP video, of whatever kind.

    Args:
        video: a `sleap_io.Video` that has not been opened.
        found: where the files that the project names are now.
        folder: the project's folder.
    """

    def __init__(self, video: Any, found: dict[str, Path], folder: Path) -> None:
        self._video = video
        self._folder = Path(tempfile.mkdtemp(dir=_scratch().name))
        self._stills: list[Path] = []
        if isinstance(video.filename, list):
            self._stills = [found.get(name, folder / portable(name)) for name in video.filename]
        elif video.filename not in found:
            with_its_folder = endings(video.filename)[-2:][0]
            raise InputError(f"Their video {video.filename} is missing. Put it at {folder / with_its_folder}.")
        else:
            self._source = found[video.filename]
            self._opened = self._open(str(self._source))
            if isinstance(self._opened.filename, list):  # one image, or a folder of them
                self._stills = list(map(Path, self._opened.filename))

    def _open(self, source: str | list[str]) -> Any:
        """Open a file with the project's settings, but keep its colours, since prediction will see them."""
        stored = self._video.backend_metadata
        settings = {key: stored[key] for key in ("dataset", "input_format", "format") if stored.get(key)}
        sleap = optional("sleap_io", "sleap")
        try:
            opened = sleap.Video.from_filename(source, grayscale=False, **settings)
            return opened.crop(self._video.crop_rect, fill=self._video.crop_fill) if self._video.is_cropped else opened
        except Exception as error:  # each kind of video has its own errors
            raise InputError(f"sleap-io can't open {source}: {error}") from error

    def path_of(self, number: int) -> Path:
        if not self._stills:
            pixels = self._pixels(self._opened, number, self._source)
            self._check_size(pixels)
            return self._saved(pixels, self._source, number)
        if number >= len(self._stills):
            raise InputError(f"The images that start with {self._stills[0]} have no frame {number}.")
        still = self._stills[number]
        if not self._video.is_cropped and _looks_the_same_everywhere(still):
            return still
        return self._saved(self._pixels(self._open([str(still)]), 0, still), still, number)

    @staticmethod
    def _pixels(opened: Any, number: int, source: Path) -> np.ndarray:
        try:
            return read_image(opened[number])
        except Exception as error:  # each kind of video has its own errors
            raise InputError(f"Can't read frame {number} of {source}: {error}") from error

    def _check_size(self, pixels: np.ndarray) -> None:
        """Refuse a file that has the video's name and another size, such as a shrunken copy."""
        _, height, width, *_ = self._video.backend_metadata.get("shape") or (None, None, None)
        if height and (height, width) != pixels.shape[:2]:
            raise InputError(
                f"{self._source} is {pixels.shape[1]} x {pixels.shape[0]}, "
                f"and {self._video.filename} was labelled at {width} x {height}."
            )

    def _saved(self, pixels: np.ndarray, source: Path, number: int) -> Path:
        path = self._folder / f"{source.name} frame {number}.png"
        Image.fromarray(pixels).save(path, compress_level=1)
        return path
