"""Pipeline steps for samples that carry a `species` and `keypoint_names`."""

import zlib
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from mmcv.transforms import BaseTransform
from mmengine.dataset import Compose
from mmpose.datasets.transforms import PackPoseInputs, RandomFlip
from mmpose.registry import TRANSFORMS

from ..errors import InputError
from ..vocabulary import DEFAULT_TEMPLATE, Prompts, can_mirror, mirror_name, normalize_name
from ..vocabulary.skeletons import Skeleton, load_skeleton
from .sampler import of_category

Results = dict[str, Any]


@TRANSFORMS.register_module()
class GeneratePrompts(BaseTransform):
    """Add `prompts`. Comes after any flip.

    Args:
        skeleton: names, or a named skeleton. It is asked for when a sample names nothing, and a name that it has
            is asked in its words.
    """

    def __init__(self, template: str = DEFAULT_TEMPLATE, skeleton: str | Sequence[str] = ()) -> None:
        self.template = template
        self.skeleton = load_skeleton(skeleton) if isinstance(skeleton, str) else Skeleton.of(skeleton)
        self._words = dict(zip(map(normalize_name, self.skeleton.names), self.skeleton.prompts, strict=True))

    def transform(self, results: Results) -> Results:
        if self.skeleton.names:
            results = dict(species="animal", keypoint_names=self.skeleton.names) | results
        if "keypoint_names" not in results:
            raise InputError(
                "The model has not been told what to find. First call "
                'ovkd_mmpose.set_prompts(model, species="cow", keypoints=["nose", "left eye"]).'
            )
        names = tuple(self._words.get(normalize_name(name), name) for name in results["keypoint_names"])
        results["prompts"] = Prompts(results["species"], names, self.template)
        return results


@TRANSFORMS.register_module()
class RandomPromptFlip(RandomFlip):
    """Mirror the picture and swap "left" and "right" in the names. The points keep their order.

    So a skeleton needs no complete pairs. One with a name of unknown side ("marker3") is never flipped.
    """

    def __init__(self, prob: float = 0.5) -> None:
        super().__init__(prob=float(prob), direction="horizontal")

    def transform(self, results: Results) -> Results:
        if "prompts" in results:
            raise InputError("RandomPromptFlip must come before GeneratePrompts in the pipeline.")
        names = results["keypoint_names"]
        if not can_mirror(names):
            return results | dict(flip=False, flip_direction=None)
        results = super().transform(results | dict(flip_indices=list(range(len(names)))))
        if results["flip"]:
            results["keypoint_names"] = tuple(map(mirror_name, names))
            results["hidden_names"] = tuple(map(mirror_name, results.get("hidden_names", ())))
            if "outlines" in results:
                results["outlines"] = [results["img"].shape[1] - 1, 0] + results["outlines"] * [-1, 1]
        return results


@TRANSFORMS.register_module()
class FixedViews(BaseTransform):
    """Limit random `transforms` to a few repeatable outcomes an instance, so that features can be cached.

    Args:
        transforms: steps that draw from `numpy.random`, as MMPose's do.
        num_views: outcomes an instance; or that number by category id or supercategory, with 1 for those not listed.
    """

    def __init__(self, transforms: Sequence[Any] = (), num_views: int | Mapping[str, int] = 1) -> None:
        self.transforms = Compose(transforms)
        self.num_views = num_views

    def transform(self, results: Results) -> Results:
        view = np.random.randint(of_category(self.num_views, results, default=1))
        state = np.random.get_state()
        np.random.seed([zlib.crc32(str(results["id"]).encode()), view])
        try:
            return self.transforms(results | dict(view=view))
        finally:
            np.random.set_state(state)


@TRANSFORMS.register_module()
class PackPromptInputs(PackPoseInputs):
    """`PackPoseInputs`, with the prompts, the points in the crop, and what `OpenVocabPCK` reads."""

    meta_keys: tuple[str, ...]
    PROMPT_KEYS = (
        "prompts",
        "supercategory",
        "annotated_box",
        "annotated_size",
        "view",
        "animal_box",
        "scene",
        "missing_images",
    )

    def __init__(self, pack_transformed: bool = False) -> None:
        super().__init__(pack_transformed=pack_transformed)
        self.meta_keys = (*self.meta_keys, *self.PROMPT_KEYS, "transformed_keypoints")
