"""Video in and out, one frame at a time, through PyAV."""

import warnings
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ..errors import InputError, optional
from ..files import atomic_path

VIDEO_SUFFIXES = (".avi", ".h264", ".m4v", ".mkv", ".mov", ".mp4", ".mpeg", ".mpg", ".mts", ".webm", ".wmv")
_TICK = Fraction(1, 90_000)


class Frame(NamedTuple):
    number: int  # from 0
    time: float  # seconds since the first frame
    image: np.ndarray  # RGB, turned as a player shows it


class ShortVideoWarning(UserWarning):
    """The file ends, or stops decoding, before its last frame."""


class Video:
    """A video file. `length` is the count of frames that it states, or 0."""

    def __init__(self, path: str | Path) -> None:
        self.path = Path(path)
        with self._open() as container:
            if not container.streams.video:
                raise InputError(f"{path} has no video track.")
            stream = container.streams.video[0]
            self.length: int = stream.frames
            rate = stream.average_rate or stream.guessed_rate or 25
            self.rate = Fraction(rate.numerator, rate.denominator)  # PyAV 19 has a type of its own

    def _open(self) -> Any:
        av = optional("av", "video")
        try:
            return av.open(str(self.path.absolute()))  # so that no name is taken for an address
        except av.FFmpegError as error:
            raise InputError(f"Can't read the video {self.path}: {error.strerror}.") from error

    def _decoded(self) -> Iterator[Any]:
        av = optional("av", "video")
        packets = frames = 0
        last, fault = 0.0, None
        with self._open() as container:
            stream = container.streams.video[0]
            stream.codec_context.thread_type = "AUTO"
            try:
                for packet in container.demux(stream):
                    packets += packet.size > 0
                    for frame in packet.decode():
                        frames, last = frames + 1, frame.time or last
                        yield frame
            except av.FFmpegError as error:
                fault = error.strerror
            seconds = ((container.duration or 0) + (container.start_time or 0)) / av.time_base
        if not frames:
            raise InputError(f"Can't read the video {self.path}: {fault or 'it has no frames'}.")
        # AVI counts dropped frames too, and Matroska counts none, so the clock has to agree.
        ends_early = last + 2.5 / self.rate < seconds - (0 if self.length else 1)
        if fault or (ends_early and (not self.length or packets < self.length)):
            message = f"{self.path} is cut short or damaged: only its first {frames} frames can be read."
            warnings.warn(message, ShortVideoWarning, stacklevel=1)

    def frames(self, wanted: Callable[[int], bool] = lambda _: True) -> Iterator[Frame]:
        start = 0.0
        convert = optional("av.video.reformatter", "video").VideoReformatter().reformat  # costly to make for each frame
        for number, frame in enumerate(self._decoded()):
            time = float(number / self.rate) if frame.time is None else frame.time
            start = start if number else time
            if wanted(number):
                image = np.rot90(convert(frame, format="rgb24").to_ndarray(), round(frame.rotation / 90))
                yield Frame(number, round(time - start, 6), np.ascontiguousarray(image))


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
