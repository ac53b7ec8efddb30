"""From a call's keypoints and skeleton, or else from its pictures, to what the model is asked."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from ..vocabulary import Prompts
from ..vocabulary.skeletons import Keypoints, Skeleton, load_skeleton, named_skeletons, telltales
from .crop_model import Crop, CropModel

SkeletonSource = str | Path | Skeleton


def skeleton_by_looks(model: CropModel, crops: Sequence[Crop]) -> Skeleton:
    """The skeleton whose telltale parts score highest on these animals."""
    samples = model.predict(crops, Prompts("animal", tuple(telltales())))
    scores = np.array([sample.pred_instances.keypoint_scores[0] for sample in samples])
    titles = np.array(list(telltales().values()))
    return named_skeletons()[max(telltales().values(), key=lambda title: scores[:, titles == title].max(axis=1).mean())]


def chosen_skeleton(keypoints: Keypoints | None, skeleton: SkeletonSource | None) -> Skeleton | None:
    """A whole skeleton, some of its points, or free names with the edges of the named skeleton that has most."""
    whole = load_skeleton(skeleton) if isinstance(skeleton, str | Path) else skeleton
    if keypoints is None:
        return whole
    asked = Skeleton.of(keypoints)
    if whole is None:
        return replace(asked, edges=max((s.edges_among(asked.prompts) for s in named_skeletons().values()), key=len))
    prompts = tuple(whole.prompts[place] for place in whole.places(asked.prompts))
    return Skeleton(whole.title, asked.names, prompts, whole.edges_among(asked.prompts))
