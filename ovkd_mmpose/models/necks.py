"""Necks."""

from collections.abc import Sequence

from mmpose.registry import MODELS
from torch import Tensor, nn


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
