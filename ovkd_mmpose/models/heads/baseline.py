"""The baseline of the KDSM paper (section 3.2)."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from mmpose.registry import MODELS
from mmpose.structures import PoseDataSample
from torch import Tensor

from ..layers import mlp, vision_head
from ..losses import draft_heatmap_loss, heatmap_loss
from .base import PromptHead, heatmap_targets, prompt_counts


class BaselineCodes(NamedTuple):
    adapted: Tensor  # T, (B, 1 + K, C)
    counts: Tensor  # (B, 1 + K), from `prompt_counts`


@MODELS.register_module()
class OVKDBaselineHead(PromptHead):
    """A prompt's heatmap is its adapted embedding times the visual features: H = T x V (Eq. 3).

    Args:
        text_dim: filled in by the estimator.
        embed_dim: C, the width in which text and pixels meet.
        num_prompts: K, which only the draft's loss fills up to.
        draft_loss: train the filler prompts' maps to zero, and average over all K maps.
    """

    def __init__(
        self,
        *,
        in_channels: int,
        text_dim: int,
        decoder: dict[str, Any],
        deconv_channels: Sequence[int] = (256, 256, 256),
        embed_dim: int = 64,
        adapter_dim: int = 256,
        num_prompts: int = 100,
        draft_loss: bool = False,
    ) -> None:
        super().__init__(decoder)
        self.num_prompts = num_prompts
        self.draft_loss = draft_loss
        self.keypoint_adapter = mlp(text_dim, adapter_dim, embed_dim)
        self.vision_head = vision_head(in_channels, deconv_channels, embed_dim)

    def encode_prompts(self, text: Tensor, mask: Tensor, names: Sequence[Sequence[str]]) -> BaselineCodes:
        return BaselineCodes(self.keypoint_adapter(text), prompt_counts(mask, self.num_prompts))

    def forward(self, features: Tensor, codes: BaselineCodes) -> Tensor:
        """(B, 1 + K, H, W), the filler prompt's map first."""
        return torch.einsum("bkc,bchw->bkhw", codes.adapted, self.check_size(self.vision_head(features)))

    def heatmaps(self, features: Tensor, codes: BaselineCodes) -> Tensor:
        return self(features, codes)[:, 1:]

    def loss(self, features: Tensor, codes: BaselineCodes, samples: Sequence[PoseDataSample]) -> dict[str, Tensor]:
        maps = self(features, codes)
        scored = (maps[:, 1:], *heatmap_targets(samples))
        if self.draft_loss:
            return {"loss_heatmap": draft_heatmap_loss(*scored, maps[:, :1], codes.counts[:, :1], self.num_prompts)}
        return {"loss_heatmap": heatmap_loss(*scored)}
