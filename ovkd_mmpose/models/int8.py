"""Transformers in 8-bit integers, for processors."""

import copy
import warnings
from importlib.util import find_spec
from typing import Any

import torch
from torch import Tensor, nn

from .bfloat16 import has_bfloat16, round_linear_layers
from .dinov2 import DINOv2


def has_int8() -> bool:
    """Whether PyTorch has fast kernels here. It means to move them to another package one day."""
    return torch.backends.quantized.engine == "x86" and find_spec("torch.ao.quantization") is not None


class _ScaledByToken(nn.Module):
    """A linear layer after a GELU. A few tokens are a hundred times the rest, and would use up all 8 bits."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self.bias = linear.bias
        self.linear = linear
        linear.register_parameter("bias", None)

    def forward(self, tokens: Tensor) -> Tensor:
        scale = tokens.amax(dim=-1, keepdim=True).clamp(min=0.2)
        return torch.addcmul(self.bias, self.linear(tokens / scale), scale)


def _even_out(norm: nn.LayerNorm, linear: nn.Linear) -> None:
    """Move a norm's bias and half of its channels' spread into the next layer. The result stays the same."""
    spread = norm.weight.abs().clamp(min=1e-3).sqrt()
    linear.bias.add_(linear.weight @ norm.bias)
    linear.weight.mul_(spread)
    norm.bias.zero_()
    norm.weight.div_(spread)


@torch.no_grad()
def ready_for_int8(network: nn.Module) -> tuple[nn.Module, set[str]]:
    """A copy with the same outputs that loses less to rounding, and the names of the layers to round."""
    copied = copy.deepcopy(network)
    if isinstance(copied, DINOv2):
        blocks: Any = copied.blocks
        for block in blocks:
            _even_out(block.norm1, block.qkv)
            _even_out(block.norm2, block.fc1)
        for block in blocks[1:]:
            block.fc2 = _ScaledByToken(block.fc2)
    layers = {name for name, layer in copied.named_modules() if isinstance(layer, nn.Linear)}
    return copied, layers - {"blocks.0.fc1", "blocks.0.fc2"}  # these two would cause as much error as all the others


def quantized(network: nn.Module) -> nn.Module:
    """A copy whose linear layers have int8 weights, and scale each input as it comes."""
    from torch.ao import quantization

    copied, layers = ready_for_int8(network)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # of that move
        recipe = dict.fromkeys(layers, quantization.per_channel_dynamic_qconfig)
        quantization.quantize_dynamic(copied, recipe, inplace=True)
    return round_linear_layers(copied) if has_bfloat16() else copied
