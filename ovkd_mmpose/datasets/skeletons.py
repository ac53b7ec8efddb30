"""The names that training will meet."""

from typing import Any

from ..vocabulary import can_mirror, mirror_name, normalize_name
from .transforms import RandomPromptFlip


def _flips(node: Any) -> bool:
    """Whether a dataset, or one that it wraps, has a `RandomPromptFlip` at any depth of its pipeline."""
    if isinstance(node, list):
        return any(map(_flips, node))
    inner = (getattr(node, name, None) for name in ("dataset", "datasets", "pipeline", "transforms"))
    return isinstance(node, RandomPromptFlip) or any(_flips(child) for child in inner if child is not None)


def training_skeletons(dataset: Any) -> list[tuple[str, ...]]:
    """Each set of normalised names that a sample can have when it leaves the pipeline."""
    written = {dataset.get_data_info(index)["keypoint_names"] for index in range(len(dataset))}
    skeletons = {tuple(sorted(map(normalize_name, names))) for names in written}
    if _flips(dataset):
        skeletons |= {tuple(sorted(map(mirror_name, names))) for names in skeletons if can_mirror(names)}
    return sorted(skeletons)
