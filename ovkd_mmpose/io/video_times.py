"""When a player shows each picture of a track."""

import heapq
import math
from collections import deque
from collections.abc import Iterator
from typing import Any, NamedTuple

from .video_track import Track

_LOOK_AHEAD = 8  # pictures; more than encoders usually reorder
_NEAREST = 0.6  # of a step. A packet that is nearer to a frame is a part of it, such as an interlaced frame's half


class Showing(NamedTuple):
    tick: float  # since the first frame
    picture: Any  # PyAV's frame
    is_lost: bool = False  # the frame doesn't decode, and a neighbour's picture stands in


def _with_sorted_stamps(track: Track) -> Iterator[tuple[Any, int | None, float]]:
    """Each picture, its time stamp if it has one, and the next stamp.

    The decoder's order of pictures is always right. Raw streams, and files that were copied from them, are stamped in
    the order of storage, so the earliest stamp goes to the earliest picture.
    """
    waiting: deque[Any] = deque()
    stamps: list[int] = []

    def earliest() -> tuple[Any, int | None, float]:
        picture = waiting.popleft()
        stamp = None if picture.pts is None else heapq.heappop(stamps)
        return picture, stamp, stamps[0] if stamps else math.inf

    for picture in track.pictures():
        waiting.append(picture)
        if picture.pts is not None:
            heapq.heappush(stamps, picture.pts)
        if len(waiting) > _LOOK_AHEAD:
            yield earliest()
    while waiting:
        yield earliest()


def _lost_before(stamp: int, previous: float, track: Track) -> list[int]:
    """The stamps of the frames since `previous` that did not decode. In a whole file, a packet may just hold none."""
    passed = sorted(unshown for unshown in track.unshown if unshown < stamp)
    track.unshown.difference_update(passed)
    lost = []
    for candidate in passed if track.damaged else ():
        if min(candidate - previous, stamp - candidate) > _NEAREST * track.step:
            lost.append(candidate)
            previous = candidate
    return lost


def showings(track: Track) -> Iterator[Showing]:
    """Every frame of a track, at times that start from 0 and always rise."""
    origin: float | None = None  # the stamp of the first frame
    last: Showing | None = None
    for picture, stamp, next_stamp in _with_sorted_stamps(track):
        foreseen = last.tick + track.step if last else 0.0
        if stamp is None:
            last = Showing(foreseen, picture)
            yield last
            continue
        previous = -math.inf if origin is None or last is None else origin + last.tick
        lost = _lost_before(stamp, previous, track)
        if origin is None:
            origin = min([stamp, *lost]) - foreseen
        for lost_stamp in lost:
            yield Showing(lost_stamp - origin, last.picture if last else picture, is_lost=True)
        tick = stamp - origin
        if stamp <= previous:  # a stamp that repeats: fit the frame in before the next one
            room = next_stamp - previous if next_stamp > previous else math.inf
            tick = previous + min(track.step, room / 2) - origin
        last = Showing(tick, picture)
        yield last
