"""A head with one channel for each name of a fixed skeleton."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from mmpose.registry import MODELS
from mmpose.structures import PoseDataSample
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from ...errors import InputError
from ...vocabulary import Prompts, normalize_name, version_1_name
from ...vocabulary.skeletons import Skeleton
from ..layers import vision_head
from ..prompt_losses import weighted_mse
from ..stored import StoresFacts
from ..text_encoder import TextEncoder
from .base import PromptHead, reorder


class SkeletonCodes(NamedTuple):
    channels: Tensor  # (B, names asked)


class Targets(NamedTuple):
    """In the skeleton's order. A name that a sample lacks weighs 0."""

    heatmaps: Tensor  # (B, K, H, W)
    weights: Tensor  # (B, K)
    places: Tensor  # (B, K, 2): x and y as shares of the crop


@MODELS.register_module()
class SkeletonHead(PromptHead, StoresFacts):
    """SimpleBaseline's plain heatmap head, which reads no words. Any of its `keypoints` may be asked, in any order."""

    def __init__(
        self,
        *,
        keypoints: Sequence[str],
        in_channels: int,
        decoder: dict[str, Any],
        deconv_channels: Sequence[int] = (256, 256),
    ) -> None:
        super().__init__(decoder)
        self.keypoints = Skeleton.of(keypoints).names
        self.words = list(map(normalize_name, self.keypoints))
        if not self.words or len(set(self.words)) < len(self.words):
            raise InputError(f"model.head.keypoints must be names that all differ, not {self.words}.")
        self._channels = {word: channel for channel, word in enumerate(self.words)}
        self.vision_head = vision_head(in_channels, deconv_channels, len(self.words))

    def facts(self) -> dict[str, Any]:
        return {"keypoints": self.words}

    def restore(self, facts: dict[str, Any]) -> None:
        if list(map(version_1_name, facts["keypoints"])) != list(map(version_1_name, self.words)):
            raise InputError(f"The checkpoint's skeleton is not the config's. It is: {', '.join(facts['keypoints'])}.")
        self.words = facts["keypoints"]  # the very words that training read

    def channels(self, prompts: Sequence[Prompts]) -> Tensor:
        self.check_names([name for prompt in prompts for name in prompt.names])
        rows = [torch.tensor([self._channels[normalize_name(name)] for name in prompt.names]) for prompt in prompts]
        return pad_sequence(rows, batch_first=True).to(next(self.parameters()).device)

    def encode(self, prompts: Sequence[Prompts], encoder: TextEncoder) -> Any:
        return SkeletonCodes(self.channels(prompts))

    def targets(self, samples: Sequence[PoseDataSample], channels: Tensor) -> Targets:
        like, size = samples[0].gt_fields.heatmaps, (len(samples), len(self.words))
        targets = Targets(like.new_zeros(*size, *like.shape[1:]), like.new_zeros(size), like.new_zeros(*size, 2))
        for index, sample in enumerate(samples):
            rows = channels[index, : len(sample.prompts.names)]
            places = (sample.transformed_keypoints[0] + 0.5) / np.array(sample.input_size)
            targets.heatmaps[index, rows] = sample.gt_fields.heatmaps
            targets.weights[index, rows] = sample.gt_instance_labels.keypoint_weights[0].to(like)
            targets.places[index, rows] = like.new_tensor(places)
        return targets

    def heatmaps(self, features: Any, codes: Any) -> Tensor:
        return reorder(self.check_size(self.vision_head(features)), codes.channels)

    def loss(self, features: Any, codes: Any, samples: Sequence[PoseDataSample]) -> dict[str, Tensor]:
        heatmaps, weights, _ = self.targets(samples, codes.channels)
        return {"loss_heatmap": weighted_mse(self.check_size(self.vision_head(features)), heatmaps, weights)}
