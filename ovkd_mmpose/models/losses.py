"""The losses of KDSM and its baseline. B is the batch, K its most prompts, O the heatmap channels."""

from torch import Tensor, nn


def heatmap_loss(predicted: Tensor, target: Tensor, weights: Tensor) -> Tensor:
    """Squared error of heatmaps (B, K, H, W): the mean over pixels, then over points by `weights` (B, K)."""
    errors = (predicted.float() - target).square().mean(dim=(2, 3))
    return (errors * weights).sum() / weights.sum().clamp(min=1)


def draft_heatmap_loss(
    predicted: Tensor, target: Tensor, weights: Tensor, spare: Tensor, spare_counts: Tensor, num_maps: int
) -> Tensor:
    """The MSE of Eq. 8 as the draft has it: a mean over `num_maps` maps a sample, the spare ones against zero.

    `spare` (B, S, H, W) are maps that answer no prompt, each counted `spare_counts` (B, S) times.
    """
    labelled = heatmap_loss(predicted, target, weights) * weights.sum().clamp(min=1)
    unused = (spare.float().square().mean(dim=(2, 3)) * spare_counts).sum()
    return (labelled + unused) / (len(predicted) * num_maps)


def matching_loss(logits: Tensor, groups: Tensor, mask: Tensor, per_sample: bool = False) -> Tensor:
    """L_match (Eq. 7): cross-entropy of softmax(`logits`) (B, K, O) against each prompt's group (B, K).

    A mean over the real prompts, which `mask` (B, K) marks. With `per_sample` it is the draft's sum over
    a sample's prompts, and a mean over samples.
    """
    total = nn.functional.cross_entropy(logits[mask].float(), groups[mask], reduction="sum")
    return total / (len(logits) if per_sample else mask.sum())
