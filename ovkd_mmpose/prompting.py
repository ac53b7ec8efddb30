"""Telling a model that was loaded by MMPose's own functions what to find."""

from collections.abc import Sequence
from typing import Any

from mmpose.datasets.datasets.utils import parse_pose_metainfo

from .errors import InputError
from .models import OpenVocabPoseEstimator
from .vocabulary import Prompts, mirror_name, normalize_name, side_of
from .vocabulary.skeletons import Skeleton

_SIDE_COLORS = {"left": (0, 255, 0), "right": (255, 128, 0), None: (51, 153, 255)}  # as in MMPose's COCO


def _dataset_meta(prompts: Prompts, skeleton: Sequence[Sequence[str]]) -> dict[str, Any]:
    spelling = {normalize_name(name): name for name in prompts.names}
    for link in skeleton:
        if len(link) != 2 or not all(isinstance(end, str) and normalize_name(end) in spelling for end in link):
            raise InputError(f"The skeleton's link {link!r} is not a pair of the names in `keypoints`.")
    points = [
        {"name": name, "color": _SIDE_COLORS[side_of(name)], "swap": spelling.get(mirror_name(name), "")}
        for name in prompts.names
    ]
    links = [{"link": tuple(spelling[normalize_name(end)] for end in link)} for link in skeleton]
    meta = parse_pose_metainfo(
        {
            "dataset_name": "open_vocab",
            "keypoint_info": dict(enumerate(points)),
            "skeleton_info": dict(enumerate(links)),
            "joint_weights": [1.0] * len(points),
            "sigmas": [],
        }
    )
    # MMPose copies these into every sample, where GeneratePrompts finds them.
    return meta | {"species": prompts.species, "keypoint_names": prompts.names}


def set_prompts(model: Any, species: str, keypoints: Sequence[str], skeleton: Sequence[Sequence[str]] = ()) -> None:
    """Make a model answer these names, in this order, until the next call.

    Args:
        model: from `mmpose.apis.init_model`, or an `MMPoseInferencer`.
        species: such as "cow".
        keypoints: such as ["nose", "left eye"]. Left and right are the animal's own.
        skeleton: pairs of those names, to be joined by lines in drawings.
    """
    inferencer = getattr(model, "inferencer", model)
    estimator = getattr(inferencer, "model", inferencer)
    if not isinstance(estimator, OpenVocabPoseEstimator):
        raise InputError(f"A {type(estimator).__name__} takes no prompts: load a model of ovkd_mmpose.")
    prompts = Prompts(species, Skeleton.of(keypoints).names)
    estimator.head.check_names(prompts.names)
    estimator.dataset_meta = _dataset_meta(prompts, skeleton)
    if visualizer := getattr(inferencer, "visualizer", None):
        visualizer.set_dataset_meta(estimator.dataset_meta)
