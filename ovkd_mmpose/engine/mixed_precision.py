"""Training in mixed precision, also without a GPU."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch
from mmengine.optim import OptimWrapper
from mmpose.registry import OPTIM_WRAPPERS
from torch import nn

from ..errors import InputError
from ..models.bfloat16 import has_bfloat16


@OPTIM_WRAPPERS.register_module()
class CpuAmpOptimWrapper(OptimWrapper):
    """`AmpOptimWrapper` refuses processors. bfloat16 has float32's range, so losses need no scaling."""

    @contextmanager
    def optim_context(self, model: nn.Module) -> Iterator[None]:
        with super().optim_context(model), torch.autocast("cpu", torch.bfloat16):
            yield


def amp_wrapper(device: str) -> str:
    """The `optim_wrapper.type` that trains in mixed precision there."""
    if device != "cpu":
        return "AmpOptimWrapper"
    if not has_bfloat16():
        raise InputError("--amp needs a GPU, or a processor with bfloat16 instructions.")
    return CpuAmpOptimWrapper.__name__
