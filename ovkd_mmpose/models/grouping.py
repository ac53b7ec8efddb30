"""KDSM's groups: which heatmap channel each training name uses, and which one a prompt reads."""

from collections.abc import Mapping, Sequence

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist

from ..errors import InputError
from ..vocabulary import side_of


def conflicts(names: Sequence[str], skeletons: Sequence[Sequence[str]]) -> np.ndarray:
    """(N, N), true for two names that must not share a channel: of one skeleton, or of opposite sides."""
    members = np.array([np.isin(names, skeleton) for skeleton in skeletons])
    left, right = (np.array([side_of(name) == side for name in names]) for side in ("left", "right"))
    clash = (members.T @ members) | np.outer(left, right) | np.outer(right, left)
    np.fill_diagonal(clash, False)
    return clash


def cluster(embeddings: np.ndarray, num_groups: int, clash: np.ndarray | None = None) -> np.ndarray:
    """K-means labels (N,) for embeddings (N, D). With no more names than groups, each has its own.

    With `clash` (N, N), names that clash are then taken out of their clusters, and the cheapest allowed merges
    bring the count back to `num_groups`.
    """
    if len(embeddings) <= num_groups:
        return np.arange(len(embeddings))
    from sklearn.cluster import KMeans  # imported late: it takes half a second

    labels = KMeans(num_groups, n_init=10, random_state=0).fit_predict(embeddings)
    if clash is None:
        return labels
    for index in range(len(labels)):
        if (clash[index] & (labels == labels[index])).any():
            labels[index] = labels.max() + 1
    while True:
        ids, labels = np.unique(labels, return_inverse=True)
        if len(ids) <= num_groups:
            return labels
        keep, drop = _cheapest_merge(embeddings, labels, clash)
        labels[labels == drop] = keep


def _cheapest_merge(embeddings: np.ndarray, labels: np.ndarray, clash: np.ndarray) -> tuple[int, int]:
    """The two clusters without a clash whose union adds least to the K-means objective (Ward's rule)."""
    members = np.eye(labels.max() + 1)[labels].T
    sizes = members.sum(axis=1)
    centres = members @ embeddings / sizes[:, None]
    cost = cdist(centres, centres, "sqeuclidean") * np.outer(sizes, sizes) / np.add.outer(sizes, sizes)
    cost[members @ clash @ members.T > 0] = np.inf
    np.fill_diagonal(cost, np.inf)
    if np.isinf(cost.min()):
        raise InputError(
            f"Keeping each species' keypoints apart takes {len(sizes)} groups. "
            "Raise model.head.num_groups to that or more."
        )
    return divmod(int(cost.argmin()), len(cost))


def renumber_like(groups: Mapping[str, int], previous: Mapping[str, int], num_groups: int) -> dict[str, int]:
    """Renumber `groups` so that as many names as possible keep their channel in `previous`."""
    shared = np.zeros((num_groups, num_groups))
    for name in groups.keys() & previous.keys():
        shared[groups[name], previous[name]] += 1
    channels = linear_sum_assignment(shared, maximize=True)[1]
    return {name: int(channels[group]) for name, group in groups.items()}


def pick_channels(logits: np.ndarray, one_to_one: bool) -> np.ndarray:
    """A channel (K,) for each row of P (K, O): its best, or the most probable choice with no channel twice."""
    return linear_sum_assignment(logits, maximize=True)[1] if one_to_one else logits.argmax(axis=1)
