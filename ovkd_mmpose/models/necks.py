"""Necks."""

from collections.abc import Sequence

import torch
from mmpose.registry import MODELS
from torch import Tensor, nn

from .layers import TransformerLayer, sine_positions


@MODELS.register_module()
class SumLevels(nn.Module):
    """Project each level of a backbone to one width, and add them up at the first level's size.

    A frozen backbone can't learn to carry detail into its last level, so this fetches it from earlier ones.
    """

    def __init__(self, in_channels: Sequence[int], out_channels: int) -> None:
        super().__init__()
        self.projections = nn.ModuleList(
            nn.Sequential(nn.Conv2d(channels, out_channels, 1, bias=False), nn.BatchNorm2d(out_channels))
            for channels in in_channels
        )

    def forward(self, levels: Sequence[Tensor]) -> tuple[Tensor]:
        total, *coarser = (project(level) for project, level in zip(self.projections, levels, strict=True))
        for level in coarser:
            total = total + nn.functional.interpolate(level, size=total.shape[2:], mode="bilinear")
        return (total,)


@MODELS.register_module()
class TokenNeck(nn.Module):
    """A small transformer over the patch tokens of several blocks of a vision transformer.

    Args:
        in_channels: of all levels together.
        channel_dropout: the share of input channels that each training sample loses.
        token_dropout: the share of patches that it loses, as if they were hidden.
    """

    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        num_layers: int,
        channel_dropout: float = 0.0,
        token_dropout: float = 0.0,
    ) -> None:
        super().__init__()
        dim = out_channels
        self.standardize = nn.Sequential(nn.BatchNorm2d(in_channels, affine=False), nn.Dropout2d(channel_dropout))
        self.project = nn.Sequential(nn.Linear(in_channels, dim), nn.Dropout1d(token_dropout))
        self.place = nn.Linear(dim, dim, bias=False)
        self.local = nn.ModuleList(nn.Conv2d(dim, dim, 3, padding=1, groups=dim) for _ in range(num_layers))
        self.layers = nn.ModuleList(TransformerLayer(dim, dim // 48, 2 * dim, 0.0, cross=False) for _ in self.local)
        self.norm = nn.LayerNorm(dim)

    def forward(self, levels: Sequence[Tensor]) -> tuple[Tensor]:
        joined = self.standardize(torch.cat(tuple(levels), dim=1))
        height, width = joined.shape[2:]

        def as_map(tokens: Tensor) -> Tensor:
            return tokens.unflatten(1, (height, width)).permute(0, 3, 1, 2)

        tokens = self.project(joined.flatten(2).transpose(1, 2))
        tokens = tokens + self.place(sine_positions(height, width, tokens.shape[2], tokens.device))
        for local, layer in zip(self.local, self.layers, strict=True):
            tokens = layer(tokens + local(as_map(tokens)).flatten(2).transpose(1, 2))
        return (as_map(self.norm(tokens)),)
