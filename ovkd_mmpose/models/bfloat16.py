"""Linear layers in bfloat16, for processors that have instructions for it."""

import torch
from torch import Tensor, nn


def has_bfloat16() -> bool:
    """Elsewhere it is emulated, and slower than float32. Older versions of PyTorch don't say."""
    return hasattr(torch.cpu, "get_capabilities") and bool(torch.cpu.get_capabilities().get("avx512_bf16"))


class _Rounded(nn.Module):
    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self.linear = linear.bfloat16()

    def forward(self, tokens: Tensor) -> Tensor:
        return self.linear(tokens.bfloat16()).float()


def round_linear_layers(network: nn.Module) -> nn.Module:
    """In place. Norms, attention and the sums of branches stay in float32."""
    for name, layer in list(network.named_modules()):
        if isinstance(layer, nn.Linear):
            network.set_submodule(name, _Rounded(layer))
    return network
