"""Muon (Jordan et al. 2024), which trains small transformers in fewer steps than AdamW."""

from typing import Any

import torch
from mmpose.registry import OPTIMIZERS
from torch import Tensor

from ..models.bfloat16 import has_bfloat16

_MIN_SIDE = 32  # thinner matrices are output layers, which AdamW suits better


def orthogonalize(matrix: Tensor) -> Tensor:
    """Move every singular value near 1, by five Newton-Schulz steps."""
    tall = matrix.shape[0] > matrix.shape[1]
    wide = (matrix.T if tall else matrix) / (matrix.norm() + 1e-12)
    if matrix.is_cpu and has_bfloat16():
        wide = wide.bfloat16()  # four times as fast, and precise enough
    for _ in range(5):
        gram = wide @ wide.T
        wide = torch.addmm(wide, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), wide, beta=3.4445)
    return (wide.T if tall else wide).to(matrix.dtype)


@OPTIMIZERS.register_module()
class MuonAdamW(torch.optim.AdamW):
    """Muon for weight matrices and AdamW for the rest, with one learning rate.

    `torch.optim.Muon` takes matrices alone, and computes in bfloat16, which crawls on processors that lack it.
    """

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            momentum, rate = group["betas"][0], group["lr"]
            for weight in group["params"]:
                if weight.grad is None or weight.ndim != 2 or min(weight.shape) < _MIN_SIDE:
                    continue
                state = self.state[weight]
                if not state:
                    state.update(step=torch.zeros(()), exp_avg=torch.zeros_like(weight))  # as AdamW loads them
                average = state["exp_avg"].lerp_(weight.grad, 1 - momentum)
                update = orthogonalize(weight.grad.lerp(average, momentum))
                weight.mul_(1 - rate * group["weight_decay"])
                weight.add_(update, alpha=-rate * 0.2 * max(weight.shape) ** 0.5)  # as large as AdamW's steps
                weight.grad = None
        return super().step(closure)
