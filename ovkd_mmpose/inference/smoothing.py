"""Steadier trajectories."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, repeat

import numpy as np

from ..errors import InputError
from ..io.poses import Poses
from ..visualization import MIN_SCORE


def check_window(window: int) -> None:
    if window < 1 or window % 2 == 0:
        raise InputError(f"Smoothing takes an odd number of frames, such as 5, not {window}.")


def _median(frames: Sequence[Poses | None], min_score: float) -> Poses:
    middle = frames[len(frames) // 2]
    assert middle is not None
    keypoints = middle.keypoints.copy()
    for index, id_ in enumerate(middle.ids):
        points = np.full((len(frames), *keypoints.shape[1:]), np.nan)
        for row, poses in enumerate(frames):
            if poses is not None and id_ in poses.ids:
                own = poses.ids.index(id_)
                points[row] = np.where(poses.scores[own, :, None] >= min_score, poses.keypoints[own], np.nan)
        points[np.isnan(points[::-1])] = np.nan  # as many frames before as after, so that nothing lags
        sure = middle.scores[index] >= min_score
        keypoints[index, sure] = np.nanmedian(points[:, sure], axis=0)
    return replace(middle, keypoints=keypoints)


def smoothed(frames: Iterable[Poses], window: int, min_score: float = MIN_SCORE) -> Iterator[Poses]:
    """Each point as its median over `window` frames. Points under `min_score` neither count nor change."""
    check_window(window)
    recent: deque[Poses | None] = deque([None] * window, maxlen=window)
    for poses in chain(frames, repeat(None, window // 2)):
        recent.append(poses)
        if (middle := recent[window // 2]) is not None:
            yield _median(recent, min_score) if window > 1 else middle
