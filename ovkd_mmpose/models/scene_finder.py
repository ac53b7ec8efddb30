"""Every animal in a crop, with its box and its kind."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from .layers import cell_centres, mlp

_LOSS_WEIGHT = {False: 0.3, True: 0.6}  # beside the keypoints' loss, which matters more
_POINTER_DIM = 24
_UNSURE_WEIGHT = 0.15  # of boxes that were drawn around keypoints, and of background that may hide more animals


def overlaps(one: Tensor, other: Tensor) -> Tensor:
    """The intersection over union of boxes (..., 4) that broadcast."""
    shared_sides = torch.minimum(one[..., 2:], other[..., 2:]) - torch.maximum(one[..., :2], other[..., :2])
    shared, *areas = (
        sides[..., 0] * sides[..., 1]
        for sides in (shared_sides.clamp(min=0), (one[..., 2:] - one[..., :2]).abs(), other[..., 2:] - other[..., :2])
    )
    return shared / (areas[0] + areas[1] - shared + 1e-9)


class _EdgePointer(nn.Module):
    """Each patch points at the patches where its animal ends. That is easier to learn than how far away they are."""

    def __init__(self, dim: int) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(dim)
        self.to_queries = nn.Linear(dim, 4 * _POINTER_DIM)
        self.to_keys = nn.Linear(dim, 4 * _POINTER_DIM)
        self.to_offsets = nn.Linear(dim, 4)

    def forward(self, tokens: Tensor, centres: Tensor, rough: Tensor) -> Tensor:
        """Tokens (B, N, dim) at `centres` (N, 2) move each edge of their `rough` boxes (B, N, 4) to a patch near it."""
        tokens = self.norm(tokens)
        queries, keys, offsets = (
            layer(tokens).float().unflatten(2, (4, -1)).transpose(1, 2)
            for layer in (self.to_queries, self.to_keys, self.to_offsets)
        )
        places = centres.repeat(1, 2).T[..., None].expand_as(offsets)  # (B, 4, N, 1): every patch's x, y, x and y
        guesses = rough.transpose(1, 2)[..., None]
        sigmas = 0.05 + 0.2 * (rough[..., 2:] - rough[..., :2]).repeat(1, 1, 2).transpose(1, 2)[..., None]
        # Two more terms of the product make a Gaussian around each guess: -(place - guess)^2 / (2 sigma^2).
        queries = torch.cat([queries * _POINTER_DIM**-0.5, guesses / sigmas**2, -0.5 / sigmas**2], dim=3)
        keys = torch.cat([keys, places, places**2], dim=3)
        with torch.autocast(tokens.device.type, enabled=False):
            edges = (queries @ keys.transpose(2, 3)).softmax(dim=3) @ (places + 0.1 * offsets)
        return edges[..., 0].transpose(1, 2)


class SceneFinder(nn.Module):
    """Each patch casts a vote: a box, the probability that it is an animal's, and that animal's kind.

    Boxes are x1, y1, x2, y2 as shares of the crop.

    Args:
        precise: refine the boxes' edges, and teach only the patches at an animal's middle to vote for it.
    """

    def __init__(self, dim: int, kinds: Sequence[str], precise: bool = True) -> None:
        super().__init__()
        self.kinds, self.precise = tuple(kinds), precise
        self.pointer = _EdgePointer(dim).requires_grad_(precise)
        self.local = nn.Conv2d(dim, dim, 3, padding=1, groups=dim)
        self.votes = mlp(dim, dim, 1 + 4 + len(kinds))

    def _vote(self, features: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """For each of N patches, the logit of an animal (B, N), a box (B, N, 4) and the logits of its kind."""
        tokens = (features + self.local(features)).flatten(2).transpose(1, 2)
        logits, reach, kinds = self.votes(tokens).float().split([1, 4, len(self.kinds)], dim=2)
        centres = cell_centres(features.shape[2], features.shape[3], features.device).flip(1)
        reach = 0.2 * reach.clamp(max=3).exp()
        boxes = torch.cat([centres - reach[..., :2], centres + reach[..., 2:]], dim=2)
        return logits[..., 0] - 2, self.pointer(tokens, centres, boxes) if self.precise else boxes, kinds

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

        def of_its_animal(values: Tensor, reduction: str) -> Tensor:
            """For each patch, the "sum" or the "amax" of the values over all patches of its animal."""
            return torch.zeros_like(sides[..., 0]).scatter_reduce(1, owner, values, reduction).gather(1, owner) + 1e-6

        weights = nearness / of_its_animal(nearness, "sum")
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
        if self.precise:
            right = right * (3 * nearness / of_its_animal(nearness, "amax")).clamp(max=1)
        entropy = functional.binary_cross_entropy_with_logits(logits, right, reduction="none")
        surprises = 0.3 * background * (logits.sigmoid().detach() - right).square()
        total = (weights * (box_loss + 0.5 * kind_loss + entropy) + surprises * entropy).sum()
        return _LOSS_WEIGHT[self.precise] * total / real.sum().clamp(min=len(scenes))
