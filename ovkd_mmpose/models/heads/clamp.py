"""CLAMP (Zhang et al. 2023): score maps of learned prompts, joined to the image's features."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from mmpose.registry import MODELS
from mmpose.structures import PoseDataSample
from torch import Tensor, nn

from ...errors import InputError
from ...vocabulary import Prompts
from ..fusions import MeanFusion
from ..layers import vision_head
from ..prompt_layers import ContextDecoder, prompt_encoder
from ..prompt_losses import feature_loss, weighted_mse
from ..text_encoder import TextEncoder
from .base import reorder
from .skeleton import SkeletonHead


class ImageFeatures(NamedTuple):
    last: Tensor  # F, (B, C, h, w)
    pixels: Tensor  # V, (B, D, h, w)
    tokens: Tensor  # g and then V, (B, 1 + h x w, D)


class CLAMPCodes(NamedTuple):
    channels: Tensor  # (B, names asked)
    embedded: Tensor  # (B, K, T, text_dim), from the text encoder: one for each keypoint and template
    related: Tensor  # (B, K, T, D), after the prompt encoder


@MODELS.register_module()
class CLAMPHead(SkeletonHead):
    """docs/ppap.md has the formulas. The defaults are those of CLAMP on ViT-B/16.

    Args:
        text_dim, token_dim: filled in by the estimator.
        embed_dim: None with `CLIPImageEncoder`, whose outputs already share the text's space. With any other
            backbone, the width D into which pixels and text are projected.
        num_tokens: L, the learned tokens around each name.
        token_std: of their random start.
        prompt_heads: of the prompt encoder's attention.
        context_decoder: the arguments of `ContextDecoder`.
        spatial_weight, feature_weight: of the two auxiliary losses.
        options: those of `SkeletonHead`.
    """

    num_templates = 1

    def __init__(
        self,
        *,
        keypoints: Sequence[str],
        in_channels: int,
        text_dim: int,
        token_dim: int,
        embed_dim: int | None = None,
        deconv_channels: Sequence[int] = (256, 256),
        num_tokens: int = 8,
        token_std: float = 1.0,
        prompt_heads: int = 8,
        context_decoder: dict[str, Any] | None = None,
        spatial_weight: float = 2.0,
        feature_weight: float = 5e-4,
        **options: Any,
    ) -> None:
        count = len(keypoints)
        super().__init__(
            keypoints=keypoints, in_channels=in_channels + count, deconv_channels=deconv_channels, **options
        )
        self.dim = embed_dim or text_dim
        self.spatial_weight, self.feature_weight = spatial_weight, feature_weight
        self.context = nn.Parameter(
            token_std * nn.init.trunc_normal_(torch.empty(self.num_templates, num_tokens, token_dim))
        )
        self.project_text = nn.Linear(text_dim, embed_dim) if embed_dim else nn.Identity()
        self.project_pixels = nn.Conv2d(in_channels, embed_dim, 1) if embed_dim else None
        self.prompt_encoder = prompt_encoder(self.dim, prompt_heads)
        self.context_decoder = ContextDecoder(self.dim, **(context_decoder or {}))
        self.context_gain = nn.Parameter(torch.full((self.dim,), 1e-3))
        self.fusion: nn.Module = MeanFusion(count, self.num_templates, self.dim)
        self.upsample_scores = vision_head(count, [count] * len(deconv_channels), count)
        self.log_scale = nn.Parameter(torch.tensor(math.log(1 / 0.07)))

    @classmethod
    def text_sizes(cls, encoder: TextEncoder) -> dict[str, int]:
        return {"text_dim": encoder.dim, "token_dim": encoder.token_dim}

    def select(self, levels: Sequence[Tensor]) -> ImageFeatures:
        if self.project_pixels is not None:
            last, pixels = levels[-1], self.project_pixels(levels[-1])
            whole = pixels.mean(dim=(2, 3), keepdim=True)
        elif len(levels) == 3 and levels[1].shape[1:] == (self.dim, 1, 1):
            last, whole, pixels = levels
        else:
            raise InputError("The backbone and the text encoder are not of one CLIP: set model.head.embed_dim.")
        return ImageFeatures(last, pixels, torch.cat([whole.flatten(2), pixels.flatten(2)], dim=2).transpose(1, 2))

    def slots(self) -> Tensor:
        """How many learned tokens (K, T) come before the name: all."""
        return torch.full((len(self.words), self.num_templates), self.context.shape[1])

    def encode(self, prompts: Sequence[Prompts], encoder: TextEncoder) -> CLAMPCodes:
        channels = self.channels(prompts)
        embedded = encoder.with_context(self.words, self.context, self.slots())
        related = self.prompt_encoder(self.project_text(embedded).flatten(0, 1)[None]).unflatten(1, embedded.shape[:2])
        return CLAMPCodes(channels, *(part.expand(len(prompts), -1, -1, -1) for part in (embedded[None], related)))

    def prompts(self, image: ImageFeatures, codes: CLAMPCodes, draw: int | None) -> tuple[Tensor, dict[str, Tensor]]:
        """Each keypoint's prompts for this image (B, K, N, D), and in training any losses on them."""
        return codes.related + self.context_gain * self.context_decoder(codes.related, image.tokens), {}

    def forward(self, image: ImageFeatures, scores: Tensor) -> Tensor:
        """The whole skeleton's heatmaps (B, K, H, W), from its score maps (B, K, h, w)."""
        return self.check_size(self.vision_head(torch.cat([image.last, scores], dim=1)))

    def heatmaps(self, features: ImageFeatures, codes: CLAMPCodes, draw: int | None = None) -> Tensor:
        scores, _ = self.fusion(self.prompts(features, codes, draw)[0], features.pixels)
        return reorder(self(features, scores), codes.channels)

    def loss(self, features: ImageFeatures, codes: CLAMPCodes, samples: Sequence[PoseDataSample]) -> dict[str, Tensor]:
        heatmaps, weights, places = self.targets(samples, codes.channels)
        prompts, losses = self.prompts(features, codes, None)
        scores, fused = self.fusion(prompts, features.pixels, heatmaps * weights[..., None, None])
        contrast = feature_loss(features.pixels, fused, places, weights, self.log_scale.exp())
        return {
            "loss_heatmap": weighted_mse(self(features, scores), heatmaps, weights),
            "loss_spatial": self.spatial_weight * weighted_mse(self.upsample_scores(scores), heatmaps, weights),
            "loss_feature": self.feature_weight * contrast,
        } | losses
