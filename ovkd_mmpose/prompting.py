"""Telling a model that was loaded by MMPose's own functions what to find."""

from collections.abc import Sequence
from typing import Any

from mmpose.datasets.datasets.utils import parse_pose_metainfo

from .errors import InputError
from .models import OpenVocabPoseEstimator
from .vocabulary import Prompts, mirror_name, normalize_name, side_of
from .vocabulary.skeletons import Skeleton

_SIDE_COLORS = {"left": (0, 255, 0), "right": (255, 128, 0), None: (51, 153, 255)}  # as in MMPose's COCO


def _dataset_meta(species: str, skeleton: Skeleton) -> dict[str, Any]:
    spelling = {normalize_name(name): name for name in skeleton.names}
    points = [
        {"name": name, "color": _SIDE_COLORS[side_of(name)], "swap": spelling.get(mirror_name(name), "")}
        for name in skeleton.names
    ]
    links = [{"link": (skeleton.names[a], skeleton.names[b])} for a, b in skeleton.edges]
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
    return meta | {"species": species, "keypoint_names": skeleton.names}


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
    asked = Skeleton.of(keypoints, skeleton)
    estimator.head.check_names(Prompts(species, asked.names).names)
    estimator.dataset_meta = _dataset_meta(species, asked)
    if visualizer := getattr(inferencer, "visualizer", None):
        visualizer.set_dataset_meta(estimator.dataset_meta)
