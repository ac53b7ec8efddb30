"""The codec of heatmaps that are probabilities."""

from typing import Any, ClassVar

import numpy as np
import torch
from mmpose.codecs.base import BaseKeypointCodec
from mmpose.registry import KEYPOINT_CODECS
from torch import Tensor

_PEAK_SIGMA = 1.0  # in cells: the window in which a peak is sought and then centred
_CENTRING_STEPS = 3


@KEYPOINT_CODECS.register_module()
class ProbabilityMap(BaseKeypointCodec):
    """A cell holds the probability that the point lies in it. What is missing from 1 is "not in this crop".

    Args:
        input_size: the crop's width and height.
        heatmap_size: the map's.
        sigma: of the target's Gaussian, in cells.
        radius: a score is the probability within this share of the crop's width around the decoded point.
        calibration: a slope and a shift for the scores' logits, from `tools/calibrate.py`.
    """

    field_mapping_table: ClassVar[dict[str, str]] = dict(heatmaps="heatmaps")
    label_mapping_table: ClassVar[dict[str, str]] = dict(keypoint_weights="keypoint_weights")

    def __init__(
        self,
        input_size: tuple[int, int],
        heatmap_size: tuple[int, int],
        sigma: float,
        radius: float,
        calibration: tuple[float, float] | None = None,
    ) -> None:
        self.input_size = tuple(input_size)
        self.heatmap_size = tuple(heatmap_size)
        self.sigma = sigma
        self.radius = radius
        self.calibration = calibration
        self.stride = np.divide(input_size, heatmap_size, dtype=np.float32)

    def encode(self, keypoints: np.ndarray, keypoints_visible: np.ndarray) -> dict[str, Any]:
        """One animal's points (1, K, 2) to maps (K, H, W) that sum to 1, or to 0 for a point outside the crop."""
        cells = (keypoints[0] + 0.5) / self.stride
        inside = ((cells >= 0) & (cells <= self.heatmap_size)).all(axis=1)
        cells = np.where(inside[:, None], cells, 0)
        across, down = (
            np.exp(-0.5 * ((np.arange(count) + 0.5 - cells[:, axis, None]) / self.sigma) ** 2)
            for axis, count in enumerate(self.heatmap_size)
        )
        maps = down[:, :, None] * across[:, None] * (inside / down.sum(1) / across.sum(1))[:, None, None]
        maps[maps < 1e-8] = 0  # denormal numbers slow processors down
        return dict(heatmaps=maps.astype(np.float32), keypoint_weights=keypoints_visible.astype(np.float32))

    def locate(self, maps: Tensor) -> tuple[Tensor, Tensor]:
        """Maps (..., H, W) to points (..., 2) in the crop's pixels, and scores (...)."""
        xs, ys = (torch.arange(count, device=maps.device) + 0.5 for count in self.heatmap_size)

        def window(cells: Tensor, centres: Tensor) -> Tensor:
            return torch.exp(-0.5 * ((cells - centres[..., None]) / _PEAK_SIGMA).square().clamp(max=40))

        shapes = (maps / maps.sum(dim=(-2, -1), keepdim=True).clamp(min=1e-30)).clamp(min=1e-12)
        peaks = (window(ys, ys) @ shapes @ window(xs, xs)).flatten(-2).argmax(dim=-1)
        x, y = xs[peaks % len(xs)], ys[peaks // len(xs)]
        for _ in range(_CENTRING_STEPS):
            near = shapes * window(ys, y)[..., None] * window(xs, x)[..., None, :]
            total = near.sum(dim=(-2, -1))
            x, y = (near.sum(dim=-2) * xs).sum(dim=-1) / total, (near.sum(dim=-1) * ys).sum(dim=-1) / total
        distance = ((xs - x[..., None]).square()[..., None, :] + (ys - y[..., None]).square()[..., None]).sqrt()
        within = (self.radius * len(xs) + 0.5 - distance).clamp(0, 1)
        points = torch.stack([x * float(self.stride[0]), y * float(self.stride[1])], dim=-1) - 0.5
        scores = (maps * within).sum(dim=(-2, -1))
        if self.calibration:
            slope, shift = self.calibration
            scores = (slope * scores.logit(eps=1e-6) + shift).sigmoid()
        return points, scores

    def decode(self, encoded: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        points, scores = self.locate(torch.from_numpy(encoded))
        return points[None].numpy(), scores[None].numpy()
