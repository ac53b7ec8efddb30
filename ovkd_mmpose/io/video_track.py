"""Decoding a video file's track into pictures, and noticing its damage on the way."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..errors import InputError, optional
from .video_sizes import lacks_bytes

_AUDIO_SLACK = 0.15  # seconds. Sound is stored with a lead-in, and the length of its last packet is often not stated


class Track:
    """One pass through a file's video. Times are in ticks of `stream.time_base`.

    Attributes:
        is_raw: whether the file is a bare stream of pictures, with no times.
        length: the count of frames that the file states, or 0.
        step: the usual time from one frame to the next.
        damaged: whether any part so far was broken.
        unshown: the times of the packets that have given no picture so far.
    """

    def __init__(self, path: Path) -> None:
        self._av = av = optional("av", "video")
        self.path = path
        try:
            self.container = av.open(str(path.absolute()))  # so that no name is taken for an address
        except av.FFmpegError as error:
            raise InputError(f"Can't read the video {path}: {error.strerror}.") from error
        cover = av.stream.Disposition.attached_pic
        tracks = [track for track in self.container.streams.video if not track.disposition & cover]
        if not tracks or tracks[0].codec_context is None:
            self.container.close()
            raise InputError(f"{path} has no video track" + (" of a known codec." if tracks else "."))
        self.stream = stream = tracks[0]
        # Frames that decode side by side are lost along with a bad one, so threads only ever share a frame.
        # H.264's decoder would then neither notice nor patch up a garbled one.
        stream.codec_context.thread_type = "SLICE"
        stream.codec_context.thread_count = 1 if stream.codec_context.name == "h264" else 0

        kind = self.container.format
        self.is_raw = bool(kind.flags & av.format.Flags.no_timestamps.value) or kind.name.endswith("_pipe")
        self._is_avi = kind.name == "avi"
        self._clock_may_restart = bool(kind.flags & av.format.Flags.ts_discont.value)
        # An AVI that was written to a pipe states a billion frames.
        self.length: int = stream.frames if stream.frames < path.stat().st_size else 0
        self.step = 1 / self._usual_rate() / float(stream.time_base)
        self.damaged = False
        self.unshown: set[int] = set()
        self._has_break = False  # in a transport stream, where packets are lost and where two files are joined
        self._packet_count = 0
        self._video_end = self._other_end = 0.0  # seconds

    def _usual_rate(self) -> float:
        """A raw stream's average is made up, and an AVI's may count an empty slot after each frame."""
        average, guess = float(self.stream.average_rate or 0), float(self.stream.guessed_rate or 0)
        if self.is_raw or (self._is_avi and average > 1.5 * guess):
            return guess or average or 25
        return average or guess or 25

    def __enter__(self) -> "Track":
        return self

    def __exit__(self, *_: object) -> None:
        self.container.close()

    def _stored_packets(self) -> Iterator[Any]:
        """The video's packets. The other tracks only tell how far the file reaches."""
        try:
            for packet in self.container.demux():
                if not packet.size:
                    continue
                self._has_break |= packet.is_corrupt
                self.damaged |= packet.is_corrupt and not self._clock_may_restart
                end = ((packet.pts or 0) + (packet.duration or 0)) * float(packet.time_base)
                if packet.stream.index == self.stream.index:
                    self._packet_count += 1
                    self._video_end = max(self._video_end, end)
                    yield packet
                elif packet.stream.type in ("audio", "subtitle", "video"):
                    self._other_end = max(self._other_end, end + _AUDIO_SLACK)
        except self._av.FFmpegError:
            self.damaged = True

    def _packets(self) -> Iterator[Any]:
        """The packets on one clock, which runs on where recordings were joined end to end."""
        latest: Any = None  # the time of the frame that is shown last so far
        offset = duration = 0
        for packet in self._stored_packets():
            if self.is_raw:
                packet.pts = (latest or 0) + duration
            elif packet.pts is not None:
                runs_back = packet.is_keyframe and latest is not None and packet.pts + offset <= latest
                if runs_back and self._clock_may_restart:
                    offset, self._has_break = latest + duration - packet.pts, False
                packet.pts += offset
            if packet.pts is not None and (latest is None or packet.pts > latest):
                latest, duration = packet.pts, packet.duration or round(self.step)
            yield packet

    def _decode(self, packet: Any, counts: bool) -> list[Any]:
        try:
            pictures = self.stream.codec_context.decode(packet)
        except self._av.FFmpegError:
            self.damaged |= counts
            if self._is_avi and packet is not None and counts:
                self.unshown.add(packet.dts)
            return []
        for picture in pictures:
            if self._is_avi:  # it stores no times. A player shows a picture in the slot in which it leaves the decoder
                picture.pts = picture.dts
            self.damaged |= picture.is_corrupt and counts
            self.unshown.discard(picture.pts)
        return pictures

    def pictures(self) -> Iterator[Any]:
        """PyAV's frames, in the order shown. A recording may start before its first keyframe, which is no damage."""
        start = None
        for packet in self._packets():
            if start is None and packet.is_keyframe:
                start = packet.pts or 0
            is_due = start is not None and packet.pts is not None and packet.pts >= start
            if is_due and not packet.is_discard and not self._is_avi:
                self.unshown.add(packet.pts)
            yield from self._decode(packet, counts=is_due)
        yield from self._decode(None, counts=True)

    def has_hole(self, longest_gap: float) -> bool:
        """Whether a transport stream has both a break and a gap in time, which a mere join has not."""
        return self._has_break and longest_gap > 1.5 * self.step

    def ends_early(self, longest_gap: float) -> bool:
        """Whether the file promised more than the pass found. Its last frame may stay as long as any other did."""
        stream, tick = self.stream, float(self.stream.time_base)
        if lacks_bytes(self.path, self.container.format.name):
            return True
        if self._packet_count < self.length:
            # That alone proves nothing: AVI counts the frames that a camera dropped, and MP4 those that were trimmed.
            promised = (stream.start_time or 0) + (self.length if self._is_avi else stream.duration or 0)
            missing = promised * tick - self._video_end
        elif stream.duration is None:  # so the file's duration is stated for all tracks together, and is no estimate
            missing = (self.container.duration or 0) / self._av.time_base - max(self._video_end, self._other_end)
        else:
            return False
        return missing > 1.5 * max(longest_gap, self.step) * tick
