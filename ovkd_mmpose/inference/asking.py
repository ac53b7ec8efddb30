"""From a call's keypoints and skeleton, or else from its pictures, to what the model is asked."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ..vocabulary.skeletons import Keypoints, Skeleton, load_skeleton, named_skeletons, skeleton_of_plan
from .crop_model import Crop, CropModel
from .search import best_match, look_at

SkeletonSource = str | Path | Skeleton


def skeleton_by_looks(finder: CropModel, crops: Sequence[Crop]) -> Skeleton:
    """The skeleton of the body plan that most of these animals seem to have."""
    looks = zip(look_at(finder, crops, "animal"), crops, strict=True)
    plans = Counter(best_match(seen, box).plan for seen, (_, box) in looks)
    return skeleton_of_plan(str(plans.most_common(1)[0][0]))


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
