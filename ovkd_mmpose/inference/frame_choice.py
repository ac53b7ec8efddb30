"""The frames of a video that are most worth labelling."""

from collections.abc import Sequence

import numpy as np

from ..io.poses import Poses


def _look(poses: Poses, size: tuple[int, int]) -> np.ndarray:
    """The first animal's posture within its box, by its sure points, and its place in the picture."""
    box = poses.boxes[0]
    centre = (box[:2] + box[2:]) / 2
    posture = (poses.keypoints[0] - centre) / (box[2:] - box[:2]).max() * poses.scores[0, :, None]
    return np.concatenate([3 * posture.ravel() / np.sqrt(len(posture)), centre / size])


def worth_labelling(frames: Sequence[Poses], size: tuple[int, int], count: int) -> list[int]:
    """Places in `frames`: from each of `count` clusters of postures and positions, one that the model is unsure of.

    The least sure of a cluster is often no animal at all, so it is the one at the lower quartile. If too few frames
    differ, evenly spaced ones fill up.
    """
    from sklearn.cluster import KMeans  # imported late: it takes half a second

    seen = np.flatnonzero([len(poses) for poses in frames])
    looks = np.array([_look(frames[place], size) for place in seen.tolist()])
    chosen = []
    if len(seen):
        groups = KMeans(min(count, len(np.unique(looks, axis=0))), n_init=5, random_state=0).fit_predict(looks)
        for group in np.unique(groups):
            members = sorted(seen[groups == group], key=lambda place: frames[place].scores.mean())
            chosen.append(int(members[len(members) // 4]))
    rest = [place for place in range(len(frames)) if place not in chosen]
    lacking = min(count - len(chosen), len(rest))
    return sorted(chosen + [rest[len(rest) * step // lacking] for step in range(lacking)])
