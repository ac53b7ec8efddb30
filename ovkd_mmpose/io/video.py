"""Video in and out, one frame at a time, through PyAV. A video is read as a player shows it."""

import math
import warnings
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ..errors import InputError, optional
from ..files import atomic_path
from .deep_pixels import to_8_bits
from .video_times import Showing, showings
from .video_track import Track

VIDEO_SUFFIXES = (
    *(".264", ".265", ".3g2", ".3gp", ".asf", ".avi", ".dv", ".flv", ".h264", ".h265", ".hevc", ".m2ts", ".m2v"),
    *(".m4v", ".mjpeg", ".mjpg", ".mkv", ".mov", ".mp4", ".mpeg", ".mpg", ".mts", ".mxf", ".ogv", ".ts", ".vob"),
    *(".webm", ".wmv", ".y4m"),
)
_TICK = Fraction(1, 90_000)


class Frame(NamedTuple):
    number: int  # from 0
    time: float  # seconds since the first frame; NaN in a raw stream whose rate is unknown
    image: np.ndarray  # RGB, turned and mirrored as a player shows it


class ShortVideoWarning(UserWarning):
    """The file ends before its last frame, or some of its frames are damaged."""


class _Converter:
    """Decoded pictures to RGB arrays, with the size and the orientation of the video's `first`."""

    def __init__(self, first: Any) -> None:
        self.reformat = optional("av.video.reformatter", "video").VideoReformatter().reformat  # costly to make
        self.size = dict(width=first.width, height=first.height)
        stored = first.side_data.get("DISPLAYMATRIX")
        # A row (x, y) of the stored picture, times this, is its place on the screen.
        self.matrix = np.frombuffer(bytes(stored), np.int32).reshape(3, 3)[:2, :2] if stored else np.eye(2)

    def _rgb(self, picture: Any) -> np.ndarray:
        """Cameras for science often fill only a part of their 16 bits. Ordinary 10-bit colour video needs no help."""
        bits, is_grey = picture.format.components[0].bits, picture.format.name.startswith("gray")
        if is_grey and bits > 8:
            grey = self.reformat(picture, format="gray16le", **self.size).to_ndarray()
            return to_8_bits(grey[..., None]).repeat(3, axis=2)
        if bits > 12:
            return to_8_bits(self.reformat(picture, format="rgb48le", **self.size).to_ndarray())
        return self.reformat(picture, format="rgb24", **self.size).to_ndarray()

    def __call__(self, picture: Any) -> np.ndarray:
        image, matrix = self._rgb(picture), self.matrix
        if abs(matrix[0, 1]) > abs(matrix[0, 0]):
            image, matrix = image.swapaxes(0, 1), matrix[::-1]
        across, down = (-1 if scale < 0 else 1 for scale in matrix.diagonal())
        return np.ascontiguousarray(image[::down, ::across])


def check_fps(fps: float | None) -> None:
    if fps is not None and not 0.001 <= fps <= 90_000:
        raise InputError(f"A frame rate is a number of frames a second, such as 30, not {fps:g}.")


class Video:
    """A video file.

    Args:
        fps: the frame rate of a raw stream, such as a .h264 or .mjpeg file. Other files have their own times.

    Attributes:
        length: the count of frames that the file states, or 0.
        rate: frames a second, or None if that is unknown.
        is_raw: whether the file is a bare stream of pictures, with no times.
        lost: the numbers of the frames so far that did not decode. `frames` gives a neighbour's picture for them.
    """

    def __init__(self, path: str | Path, fps: float | None = None) -> None:
        check_fps(fps)
        self.path = Path(path)
        self.lost: set[int] = set()
        with Track(self.path) as track:
            self.length, self.is_raw, self._tick = track.length, track.is_raw, float(track.stream.time_base)
            # For a raw stream, only the codec's figure is no guess.
            rate = (fps or track.stream.codec_context.framerate) if track.is_raw else 1 / (track.step * self._tick)
            self.rate = Fraction(float(rate)).limit_denominator(10**6) if rate else None

    def require_rate(self) -> Fraction:
        """The frame rate. A raw stream that states none is refused, unless `fps` was given."""
        if self.rate is None:
            raise InputError(f"{self.path} doesn't state its frame rate. Give it with --fps, or with fps= in Python.")
        return self.rate

    def _showings(self) -> Iterator[Showing]:
        count, tick, longest_gap = 0, 0.0, 0.0
        with Track(self.path) as track:
            for showing in showings(track):
                if showing.is_lost:
                    self.lost.add(count)
                count, tick, longest_gap = count + 1, showing.tick, max(longest_gap, showing.tick - tick)
                yield showing
            if not count:
                raise InputError(f"Can't read the video {self.path}: it has no frame that decodes.")
            damaged = track.damaged or track.has_hole(longest_gap)
            if message := self._damage(count, track.ends_early(longest_gap), damaged):
                warnings.warn(message, ShortVideoWarning, stacklevel=1)

    def _damage(self, count: int, ends_early: bool, damaged: bool) -> str | None:
        findings = []
        if ends_early:
            findings.append(f"only its first {count} frames can be read")
        if self.lost:
            findings.append(f"no picture decodes for {len(self.lost)} of its frames, from frame {min(self.lost)} on")
        if damaged and not findings:
            findings.append(f"{count} frames can be read, and some may be garbled or missing")
        return f"{self.path} is cut short or damaged: {', and '.join(findings)}." if findings else None

    def frames(self, wanted: Callable[[int], bool] = lambda _: True) -> Iterator[Frame]:
        """The frames whose numbers are `wanted`. After the last, a `ShortVideoWarning` tells of any damage."""
        convert = None
        for number, showing in enumerate(self._showings()):
            convert = convert or _Converter(showing.picture)
            if wanted(number):
                time = float(number / (self.rate or math.nan)) if self.is_raw else showing.tick * self._tick
                yield Frame(number, round(time, 6), convert(showing.picture))


def write_video(path: Path, frames: Iterable[Frame], rate: Fraction) -> None:
    """H.264 in MP4, as browsers play it. Frames keep their times, and an odd side gains a pixel."""
    av = optional("av", "video")
    with atomic_path(path) as scratch, av.open(str(scratch), "w", "mp4", {"movflags": "+faststart"}) as container:
        stream = container.add_stream("libx264", rate.limit_denominator(1001), {"preset": "veryfast", "crf": "21"})
        codec = stream.codec_context
        codec.pix_fmt, codec.time_base = "yuv420p", _TICK
        tick = -1
        for _, time, image in frames:
            image = np.pad(image, [(0, image.shape[0] % 2), (0, image.shape[1] % 2), (0, 0)], "edge")
            if tick < 0:
                codec.height, codec.width = image.shape[:2]
            frame = av.VideoFrame.from_ndarray(image, format="rgb24")
            tick = max(tick + 1, round(time / _TICK))
            frame.pts, frame.time_base = tick, _TICK
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
