"""Every animal in a crop, with its box and its kind."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from .layers import cell_centres, mlp

_LOSS_WEIGHT = 0.3  # beside the keypoints' loss, which matters more
_UNSURE_WEIGHT = 0.15  # of boxes that were drawn around keypoints, and of background that may hide more animals


def overlaps(one: Tensor, other: Tensor) -> Tensor:
    """The intersection over union of boxes (..., 4) that broadcast."""
    shared_sides = torch.minimum(one[..., 2:], other[..., 2:]) - torch.maximum(one[..., :2], other[..., :2])
    shared, *areas = (
        sides[..., 0] * sides[..., 1]
        for sides in (shared_sides.clamp(min=0), one[..., 2:] - one[..., :2], other[..., 2:] - other[..., :2])
    )
    return shared / (areas[0] + areas[1] - shared + 1e-9)


class SceneFinder(nn.Module):
    """Each patch casts a vote: a box, the probability that it is an animal's, and that animal's kind.

    Boxes are x1, y1, x2, y2 as shares of the crop.
    """

    def __init__(self, dim: int, kinds: Sequence[str]) -> None:
        super().__init__()
        self.kinds = tuple(kinds)
        self.local = nn.Conv2d(dim, dim, 3, padding=1, groups=dim)
        self.votes = mlp(dim, dim, 1 + 4 + len(kinds))

    def _vote(self, features: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """For each of N patches, the logit of an animal (B, N), a box (B, N, 4) and the logits of its kind."""
        tokens = (features + self.local(features)).flatten(2).transpose(1, 2)
        logits, reach, kinds = self.votes(tokens).float().split([1, 4, len(self.kinds)], dim=2)
        centres = cell_centres(features.shape[2], features.shape[3], features.device).flip(1)
        reach = 0.2 * reach.clamp(max=3).exp()
        return logits[..., 0] - 2, torch.cat([centres - reach[..., :2], centres + reach[..., 2:]], dim=2), kinds

    def forward(self, features: Tensor) -> Tensor:
        """The votes (B, N, 5 + kinds): the box, the probability of an animal, and the probability of each kind."""
        logits, boxes, kinds = self._vote(features)
        return torch.cat([boxes, logits.sigmoid()[..., None], kinds.softmax(dim=2)], dim=2)

    def _truth(self, scenes: Sequence[Any], device: torch.device) -> tuple[Tensor, Tensor]:
        """The boxes (B, A, 4), and which kinds each may be (B, A, kinds). Padding, always there, may be none."""
        boxes = [torch.tensor([*scene.boxes.tolist(), [-9.0, -9, -8, -8]]) for scene in scenes]
        kinds = [torch.tensor([[kind in may for kind in self.kinds] for may in (*scene.kinds, ())]) for scene in scenes]
        return pad_sequence(boxes, batch_first=True).to(device), pad_sequence(kinds, batch_first=True).to(device)

    def loss(self, features: Tensor, scenes: Sequence[Any]) -> Tensor:
        """`scenes` has a `Scene` for each crop."""
        logits, boxes, kinds = self._vote(features)
        true_boxes, true_kinds = self._truth(scenes, features.device)
        real = true_kinds.any(dim=2)
        trust = logits.new_tensor([1 if scene.whole_boxes else _UNSURE_WEIGHT for scene in scenes])[:, None]
        background = logits.new_tensor([1 if s.all_boxed else _UNSURE_WEIGHT * bool(s.kinds) for s in scenes])[:, None]

        # A patch belongs to the animal whose middle is nearest, in that animal's own sides. Each animal weighs 1.
        centres = cell_centres(features.shape[2], features.shape[3], features.device).flip(1)
        middles = (true_boxes[..., :2] + true_boxes[..., 2:]) / 2
        sides = (true_boxes[..., 2:] - true_boxes[..., :2]).clamp(min=1.5 / features.shape[3])
        distances = ((centres[:, None] - middles[:, None]) / sides[:, None]).square().sum(dim=3)
        distance, owner = distances.masked_fill(~real[:, None], 99).min(dim=2)
        nearness = torch.exp(-distance.clamp(max=1) / (2 * 0.2**2)) * (distance < 0.25)
        weights = nearness / torch.zeros_like(sides[..., 0]).scatter_add(1, owner, nearness).gather(1, owner).clamp(
            1e-6
        )
        own_box, own_sides, own_kinds = (
            table.gather(1, owner[..., None].expand(-1, -1, table.shape[2]))
            for table in (true_boxes, sides, true_kinds)
        )

        offsets = ((boxes - own_box).abs() / own_sides.repeat(1, 1, 2)).mean(dim=2)
        box_loss = 2 * trust * (1 - overlaps(boxes, own_box) + offsets)
        kind_loss = -kinds.log_softmax(dim=2).masked_fill(~own_kinds, -1e4).logsumexp(dim=2)
        # A vote is right if its box fits an animal, so one that spans two animals learns to score low.
        fit = (overlaps(boxes.detach()[:, :, None], true_boxes[:, None]) * real[:, None]).amax(dim=2)
        right = ((fit + 0.25 * (1 - trust) * (fit > 0) - 0.35) / 0.3).clamp(0, 1)
        entropy = functional.binary_cross_entropy_with_logits(logits, right, reduction="none")
        surprises = 0.3 * background * (logits.sigmoid().detach() - right).square()
        total = (weights * (box_loss + 0.5 * kind_loss + entropy) + surprises * entropy).sum()
        return _LOSS_WEIGHT * total / real.sum().clamp(min=len(scenes))
