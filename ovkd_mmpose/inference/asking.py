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
    scores = np.array([answer.scores for answer in model.predict(crops, Prompts("animal", tuple(telltales())))])
    titles = np.array(list(telltales().values()))
    return named_skeletons()[max(telltales().values(), key=lambda title: scores[:, titles == title].max(axis=1).mean())]


def chosen_skeleton(
    keypoints: Keypoints | None, skeleton: SkeletonSource | None, own: Skeleton | None = None
) -> Skeleton | None:
    """A whole skeleton, some of its points, or free names with the edges of the skeleton that has most.

    `own` is the model's, if it was trained on one.
    """
    whole = load_skeleton(skeleton) if isinstance(skeleton, str | Path) else skeleton
    if keypoints is None:
        if whole or not own or own.edges:
            return whole or own
        keypoints = own.names
    asked = Skeleton.of(keypoints)
    if whole is None:
        known = [*filter(None, [own]), *named_skeletons().values()]
        return replace(asked, edges=max((skeleton.edges_among(asked.prompts) for skeleton in known), key=len))
    prompts = tuple(whole.prompts[place] for place in whole.places(asked.prompts))
    return Skeleton(whole.title, asked.names, prompts, whole.edges_among(asked.prompts))
