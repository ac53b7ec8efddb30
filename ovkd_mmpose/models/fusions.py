"""Ways from N prompts a keypoint (B, K, N, D) and pixels (B, D, h, w) to one score map a keypoint.

Each also gives one prompt a keypoint (B, K, D), for the feature-level loss. Only training passes `targets`.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from .prompt_layers import score_maps


class MeanFusion(nn.Module):
    """The mean prompt. With one prompt a keypoint, this is CLAMP."""

    def __init__(self, num_keypoints: int, num_prompts: int, dim: int) -> None:
        super().__init__()

    def forward(self, prompts: Tensor, pixels: Tensor, targets: Tensor | None = None) -> tuple[Tensor, Tensor]:
        fused = prompts.mean(dim=2)
        return score_maps(fused, pixels), fused


class HeuristicFusion(MeanFusion):
    """The score map that correlates best with the target. Without a target, the one whose peak stands highest."""

    def forward(self, prompts: Tensor, pixels: Tensor, targets: Tensor | None = None) -> tuple[Tensor, Tensor]:
        with torch.no_grad():
            maps = score_maps(prompts, pixels).flatten(3).float()
            maps = maps - maps.mean(dim=3, keepdim=True)
            merit = maps.amax(dim=3)
            if targets is not None:
                wanted = functional.adaptive_avg_pool2d(targets, (pixels.shape[2], pixels.shape[3])).flatten(2)
                likeness = (functional.normalize(maps, dim=3) * wanted[:, :, None]).sum(dim=3)
                merit = torch.where(wanted.any(dim=2, keepdim=True), likeness, merit)
        best = merit.argmax(dim=2)[..., None, None].expand(-1, -1, 1, prompts.shape[3])
        return super().forward(prompts.gather(2, best), pixels)


class EnsembleFusion(nn.Module):
    """A 1 x 1 convolution over all K x N score maps. It starts as each keypoint's mean map."""

    def __init__(self, num_keypoints: int, num_prompts: int, dim: int) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.eye(num_keypoints).repeat_interleave(num_prompts, dim=1) / num_prompts)
        self.bias = nn.Parameter(torch.zeros(num_keypoints))

    def forward(self, prompts: Tensor, pixels: Tensor, targets: Tensor | None = None) -> tuple[Tensor, Tensor]:
        maps = score_maps(prompts, pixels).flatten(1, 2)
        return functional.conv2d(maps, self.weight[..., None, None], self.bias), prompts.mean(dim=2)


class AttentionFusion(nn.Module):
    """Each keypoint's learned query weighs its prompts. Their mix stays in the space that it shares with pixels."""

    def __init__(self, num_keypoints: int, num_prompts: int, dim: int) -> None:
        super().__init__()
        self.queries = nn.Parameter(torch.zeros(num_keypoints, 1, dim))

    def forward(self, prompts: Tensor, pixels: Tensor, targets: Tensor | None = None) -> tuple[Tensor, Tensor]:
        weights = ((prompts * self.queries).sum(dim=3, keepdim=True) * prompts.shape[3] ** -0.5).softmax(dim=2)
        fused = (weights * prompts).sum(dim=2)
        return score_maps(fused, pixels), fused


FUSIONS = dict(mean=MeanFusion, heuristic=HeuristicFusion, ensemble=EnsembleFusion, attention=AttentionFusion)
