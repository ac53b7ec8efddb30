"""Where the animal is in a wide view."""

import torch
from torch import Tensor, nn

from .layers import cell_centres, log_softmax_or_none, mlp

_LOSS_WEIGHT = 0.25  # beside the keypoints' loss, which matters more


class AnimalFinder(nn.Module):
    """Each patch votes on whether it is the middle of the animal, and on the animal's box.

    Boxes are x1, y1, x2, y2 as shares of the crop.
    """

    def __init__(self, dim: int) -> None:
        super().__init__()
        self.votes = mlp(dim, dim // 2, 5)

    def _vote(self, features: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Log probabilities of each patch (B, N) and of none (B,); the patches' boxes (B, N, 4) and centres."""
        logits, reach = self.votes(features.permute(0, 2, 3, 1)).float().split([1, 4], dim=3)
        cells, absent = log_softmax_or_none(logits[..., 0], logits.new_zeros(logits.shape[0]))
        centres = cell_centres(features.shape[2], features.shape[3], features.device).flip(1)
        reach = 0.25 * reach.flatten(1, 2).exp()
        return cells.flatten(1), absent, torch.cat([centres - reach[..., :2], centres + reach[..., 2:]], 2), centres

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor]:
        """One box a crop (B, 4), and the probability (B,) that the crop shows an animal."""
        cells, absent, boxes, centres = self._vote(features)
        best = boxes[torch.arange(boxes.shape[0]), cells.argmax(dim=1)]
        weights = (cells + _nearness(centres, best)).softmax(dim=1)  # the votes for that one animal
        return (weights[..., None] * boxes).sum(dim=1), 1 - absent.exp()

    def loss(self, features: Tensor, truth: Tensor) -> Tensor:
        """`truth` (B, 4) is NaN where there is no animal."""
        cells, absent, boxes, centres = self._vote(features)
        present = ~truth[:, 0].isnan()
        truth = truth.nan_to_num()
        weights = _nearness(centres, truth).clamp(min=-30).softmax(dim=1)
        errors = (boxes - truth[:, None]).abs().sum(dim=2) / _sides(truth).amax(dim=1, keepdim=True)
        return _LOSS_WEIGHT * torch.where(present, (weights * (2 * errors - cells)).sum(dim=1), -absent).mean()


def _sides(boxes: Tensor) -> Tensor:
    return (boxes[:, 2:] - boxes[:, :2]).clamp(min=0.15)


def _nearness(centres: Tensor, boxes: Tensor) -> Tensor:
    """The logarithm (B, N) of a Gaussian on each box, whose sigma is a fifth of its sides."""
    offsets = centres - (boxes[:, None, :2] + boxes[:, None, 2:]) / 2
    return -0.5 * (5 * offsets / _sides(boxes)[:, None]).square().sum(dim=2)
