"""A head for any text encoder: each prompt becomes a kernel, whose product with the features is its heatmap."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from mmpose.registry import MODELS
from mmpose.structures import PoseDataSample
from torch import Tensor, nn
from torch.nn import functional

from ..finder import AnimalFinder
from ..layers import Attention, log_softmax_or_none, mlp
from .base import PromptHead, heatmap_targets


class KernelCodes(NamedTuple):
    queries: Tensor  # (B, K, dim)


class ReadImage(nn.Module):
    """Queries attend to the image, and never to each other."""

    def __init__(self, dim: int) -> None:
        super().__init__()
        self.attention_norm = nn.LayerNorm(dim)
        self.attention = Attention(dim, dim // 32, dropout=0.0)
        self.ffn = nn.Sequential(nn.LayerNorm(dim), mlp(dim, 2 * dim, dim))

    def forward(self, queries: Tensor, tokens: Tensor) -> Tensor:
        queries = queries + self.attention(self.attention_norm(queries), tokens)
        return queries + self.ffn(queries)


def detail_map(dim: int, detail_dim: int) -> nn.Sequential:
    """Features at twice their size, which place a point within a patch."""
    return nn.Sequential(
        nn.Conv2d(dim, 4 * detail_dim, 1),
        nn.PixelShuffle(2),
        nn.GELU(),
        nn.Conv2d(detail_dim, detail_dim, 3, padding=1, groups=detail_dim),
    )


@MODELS.register_module()
class KernelHead(PromptHead):
    """Answers each prompt alone, with a map of probabilities at twice the features' size.

    Args:
        text_dim: filled in by the estimator.
        decoder: a `ProbabilityMap`.
        text_hidden_dim: the width of the network that turns a prompt's embedding into a query.
        detail_dim: the width of the finer map that places a point within a patch.
        find_animal: also learn where the animal is, from `RandomFraming`'s wide views.
    """

    def __init__(
        self,
        *,
        in_channels: int,
        text_dim: int,
        decoder: dict[str, Any],
        num_layers: int = 2,
        text_hidden_dim: int = 384,
        text_dropout: float = 0.1,
        detail_dim: int = 48,
        find_animal: bool = False,
    ) -> None:
        super().__init__(decoder)
        dim = self.query_size = in_channels
        self.to_query = nn.Sequential(
            nn.Dropout(text_dropout), mlp(text_dim, text_hidden_dim, dim, text_dropout), nn.LayerNorm(dim)
        )
        self.layers = nn.ModuleList(ReadImage(dim) for _ in range(num_layers))
        self.kernel_sizes = (dim, detail_dim, 1)
        self.to_kernel = nn.Sequential(nn.LayerNorm(dim), nn.Linear(dim, sum(self.kernel_sizes)))
        self.detail = detail_map(dim, detail_dim)
        self.finder = AnimalFinder(dim) if find_animal else None

    def encode_prompts(self, text: Tensor, mask: Tensor, names: Sequence[Sequence[str]]) -> KernelCodes:
        return KernelCodes(self.to_query(text[:, 1:]))

    def forward(self, features: Tensor, codes: KernelCodes) -> tuple[Tensor, Tensor]:
        """Log probabilities that a point is in each cell (B, K, H, W), and that it is in none (B, K)."""
        tokens = features.flatten(2).transpose(1, 2)
        queries = codes.queries
        for layer in self.layers:
            queries = layer(queries, tokens)
        kernel, detail_kernel, absent = self.to_kernel(queries).split(self.kernel_sizes, dim=2)
        coarse = torch.einsum("bkc,bchw->bkhw", kernel * kernel.shape[2] ** -0.5, features)
        logits = functional.interpolate(coarse, scale_factor=2, mode="bilinear")
        logits = logits + torch.einsum("bkc,bchw->bkhw", detail_kernel, self.detail(features))
        return log_softmax_or_none(self.check_size(logits), absent[..., 0])

    def heatmaps(self, features: Tensor, codes: KernelCodes) -> Tensor:
        return self(features, codes)[0].clamp(min=-60).exp()

    def finds(self, species: str) -> bool:
        return self.finder is not None

    def find_animals(self, features: Tensor) -> Tensor:
        boxes, chances = self.get_submodule("finder")(features)
        return torch.cat([boxes, chances[:, None]], dim=1)[:, None]

    def first_queries(self, embeddings: Tensor) -> Tensor:
        """The queries from which `AdaptedHead` starts to learn these names."""
        return self.to_query(embeddings)

    def loss(self, features: Tensor, codes: KernelCodes, samples: Sequence[PoseDataSample]) -> dict[str, Tensor]:
        cells, absent = self(features, codes)
        targets, weights = heatmap_targets(samples)
        entropy = -(targets * cells).sum(dim=(2, 3)) - (1 - targets.sum(dim=(2, 3))) * absent
        losses = {"loss_points": (entropy * weights).sum() / weights.sum().clamp(min=1)}
        if self.finder is not None:
            boxes = features.new_tensor(np.stack([sample.animal_box for sample in samples]), dtype=torch.float32)
            losses["loss_box"] = self.finder.loss(features, boxes)
        return losses
