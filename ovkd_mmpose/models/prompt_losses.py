"""The losses of CLAMP and PPAP. B is the batch, K the skeleton's size, and T the templates."""

import torch
from torch import Tensor
from torch.nn import functional


def weighted_mse(predicted: Tensor, target: Tensor, weights: Tensor) -> Tensor:
    """The mean of (weight x error)^2 over maps (B, K, H, W), unlabelled points included."""
    return ((predicted.float() - target) * weights[..., None, None]).square().mean()


def feature_loss(pixels: Tensor, prompts: Tensor, places: Tensor, weights: Tensor, scale: Tensor) -> Tensor:
    """Within each image, the pixel under a keypoint must match its own prompt best, and the other way round.

    `pixels` is (B, D, h, w) and `prompts` (B, K, D). `places` (B, K, 2) are x and y as shares of the crop.
    A point that is unlabelled or outside the crop is neither a positive nor a negative.
    """
    height, width = pixels.shape[2:]
    counted = (weights > 0) & ((places >= 0) & (places < 1)).all(dim=2)
    cells = (places * places.new_tensor([width, height])).long() * counted[..., None]
    batch = torch.arange(len(pixels), device=pixels.device)[:, None]
    under = pixels[batch, :, cells[..., 1], cells[..., 0]]
    cosines = functional.normalize(under, dim=2) @ functional.normalize(prompts, dim=2).transpose(1, 2)
    logits = (scale * cosines.float()).masked_fill(~(counted[:, :, None] & counted[:, None]), -1e9)
    own = (logits.log_softmax(dim=2) + logits.log_softmax(dim=1)).diagonal(dim1=1, dim2=2) / 2
    return -(own * weights * counted).mean()


def diversity_loss(prompts: Tensor) -> Tensor:
    """How far each keypoint's prompts (K, T, D) are from orthogonal: the mean over K of |P P' - I|^2."""
    unit = functional.normalize(prompts.float(), dim=2)
    excess = unit @ unit.transpose(1, 2) - torch.eye(unit.shape[1], device=unit.device)
    return excess.square().sum(dim=(1, 2)).mean()


def kl_loss(mean: Tensor, log_variance: Tensor) -> Tensor:
    """The divergence from N(0, I), as a mean over every dimension."""
    mean, log_variance = mean.float(), log_variance.float()
    return (mean.square() + log_variance.exp() - 1 - log_variance).mean() / 2
