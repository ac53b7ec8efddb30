"""DINOv2 from the hub, with trained updates of low rank (LoRA, Hu et al. 2021) in its last blocks."""

import copy
import hashlib
from collections.abc import Sequence
from typing import Any

import torch
from mmpose.registry import MODELS
from torch import Tensor, nn

from .frozen_backbone import FrozenBackbone

_LAYER_SIZES = {"qkv": (1, 3), "out": (1, 1), "fc1": (1, 4), "fc2": (4, 1)}  # inputs and outputs, over the width


class _Update(nn.Module):
    """A change of one layer's weights: the product of two thin matrices."""

    def __init__(self, inputs: int, outputs: int, rank: int) -> None:
        super().__init__()
        self.down = nn.Parameter(torch.randn(rank, inputs) * inputs**-0.5)
        self.up = nn.Parameter(torch.zeros(outputs, rank))

    def factors(self, weight: Tensor) -> tuple[Tensor, Tensor]:
        """Each row changes in proportion to its own size, as DINOv2's rows differ a hundredfold."""
        return self.up * weight.norm(dim=1, keepdim=True), self.down


class _MergedLinear(torch.autograd.Function):
    """A linear layer with the weights `weight + up @ down`. It never computes the gradient of the whole matrix."""

    @staticmethod
    def forward(context: Any, tokens: Tensor, weight: Tensor, bias: Tensor, up: Tensor, down: Tensor) -> Tensor:
        merged = torch.addmm(weight, up, down)  # in mixed precision, this is rounded
        tokens, up, down = (tensor.to(merged.dtype) for tensor in (tokens, up, down))
        context.save_for_backward(tokens, merged, up, down)
        return nn.functional.linear(tokens, merged, bias)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
        tokens, merged, up, down = context.saved_tensors
        rows, inputs = gradient.flatten(0, -2), tokens.flatten(0, -2)
        of_tokens = gradient @ merged if context.needs_input_grad[0] else None
        return of_tokens, None, None, rows.T @ (inputs @ down.T), (rows @ up).T @ inputs


class _UpdatedLinear(nn.Module):
    def __init__(self, linear: nn.Linear, update: _Update) -> None:
        super().__init__()
        self.linear, self.update = linear, update

    def forward(self, tokens: Tensor) -> Tensor:
        return _MergedLinear.apply(
            tokens, self.linear.weight, self.linear.bias, *self.update.factors(self.linear.weight)
        )


@MODELS.register_module()
class TunedBackbone(FrozenBackbone):
    """Checkpoints hold only the updates. For prediction they are added to the weights, so they cost no time.

    Args:
        backbone, weights, revision, int8: as for `FrozenBackbone`. The backbone is a `DINOv2`.
        blocks: those that are updated, counted from 1.
        rank: of each update.
        frozen: keep the updates as they are, and then features may be cached.
    """

    def __init__(
        self,
        backbone: dict[str, Any],
        weights: str,
        blocks: Sequence[int],
        rank: int = 32,
        frozen: bool = False,
        revision: str | None = None,
        int8: bool = False,
    ) -> None:
        super().__init__(backbone, weights, revision, int8=int8)
        dim, self.frozen = backbone["dim"], frozen
        self.layer_names = [f"blocks.{block - 1}.{layer}" for block in blocks for layer in _LAYER_SIZES]
        sizes = [*_LAYER_SIZES.values()] * len(blocks)
        self.updates = nn.ModuleList(_Update(inputs * dim, outputs * dim, rank) for inputs, outputs in sizes)
        self.updates.requires_grad_(not frozen)
        self._made: dict[str, Any] = {}  # from the weights as they are now, on the device that they are on

    def _forget(self) -> None:
        self._made.clear()
        self._quantized.clear()

    def unload(self) -> None:
        super().unload()
        self._forget()

    def train(self, mode: bool = True) -> "TunedBackbone":
        if not self.frozen and (mode or self.training):
            self._forget()
        return super().train(mode)

    def _load_from_state_dict(self, *args: Any, **kwargs: Any) -> None:
        super()._load_from_state_dict(*args, **kwargs)
        self._forget()

    def _apply(self, *args: Any, **kwargs: Any) -> "TunedBackbone":
        self._made.clear()
        return super()._apply(*args, **kwargs)

    def _copy_of_network(self) -> Any:
        """A copy that shares the hub's weights."""
        return copy.deepcopy(self.network, {id(weight): weight for weight in self.network.parameters()})

    @property
    def predicting_network(self) -> nn.Module:
        if "predicting" not in self._made:
            network = self._made["predicting"] = self._copy_of_network()
            updates: Any = self.updates
            with torch.no_grad(), torch.autocast(self.device.type, enabled=False):
                for name, update in zip(self.layer_names, updates, strict=True):
                    layer = network.get_submodule(name)
                    merged = torch.addmm(layer.weight, *update.factors(layer.weight))
                    layer.weight = nn.Parameter(merged, requires_grad=False)
        return self._made["predicting"]

    @property
    def _training_network(self) -> nn.Module:
        if "training" not in self._made:
            network = self._made["training"] = self._copy_of_network()
            updates: Any = self.updates
            for name, update in zip(self.layer_names, updates, strict=True):
                network.set_submodule(name, _UpdatedLinear(network.get_submodule(name), update))
        return self._made["training"]

    @property
    def fingerprint(self) -> str:
        if "digest" not in self._made:
            updates = b"".join(weight.detach().cpu().numpy().tobytes() for weight in self.updates.parameters())
            self._made["digest"] = hashlib.sha256(repr(self.layer_names).encode() + updates).hexdigest()[:16]
        return f"{super().fingerprint}-{self._made['digest']}"

    def forward(self, images: Tensor) -> tuple[Tensor, ...]:
        if self.training and not self.frozen:
            return self._training_network(images)
        return super().forward(images)
