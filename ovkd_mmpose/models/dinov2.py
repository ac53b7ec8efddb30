"""DINOv2's vision transformer (Oquab et al. 2023), for use inside a `FrozenBackbone`."""

from collections.abc import Sequence
from typing import Any

import torch
from mmpose.registry import MODELS
from torch import Tensor, nn
from torch.nn import functional

from .layers import attend

PATCH = 14
_HEAD_DIM = 64
_EPS = 1e-6


class _Block(nn.Module):
    def __init__(self, dim: int) -> None:
        super().__init__()
        self.norm1 = nn.LayerNorm(dim, eps=_EPS)
        self.qkv = nn.Linear(dim, 3 * dim)
        self.out = nn.Linear(dim, dim)
        self.norm2 = nn.LayerNorm(dim, eps=_EPS)
        self.fc1 = nn.Linear(dim, 4 * dim)
        self.fc2 = nn.Linear(4 * dim, dim)

    def forward(self, tokens: Tensor) -> Tensor:
        query, key, value = self.qkv(self.norm1(tokens)).unflatten(-1, (3, -1, _HEAD_DIM)).permute(2, 0, 3, 1, 4)
        tokens = tokens + self.out(attend(query, key, value).transpose(1, 2).flatten(2))
        return tokens + self.fc2(functional.gelu(self.fc1(self.norm2(tokens))))


def _block_weights(hub: dict[str, Tensor]) -> dict[str, Tensor]:
    """One block's weights from their layout on the hub: one projection for attention, layer scales multiplied in."""
    ours: dict[str, Tensor] = {}
    for kind in ("weight", "bias"):
        ours |= {f"{name}.{kind}": hub[f"{name}.{kind}"] for name in ("norm1", "norm2")}
        ours[f"qkv.{kind}"] = torch.cat(
            [hub[f"attention.attention.{part}.{kind}"] for part in ("query", "key", "value")]
        )
        ours[f"fc1.{kind}"] = hub[f"mlp.fc1.{kind}"]
        for name, source, scale in (("out", "attention.output.dense", 1), ("fc2", "mlp.fc2", 2)):
            factor = hub[f"layer_scale{scale}.lambda1"]
            ours[f"{name}.{kind}"] = hub[f"{source}.{kind}"] * (factor[:, None] if kind == "weight" else factor)
    return ours


@MODELS.register_module()
class DINOv2(nn.Module):
    """Loads `facebook/dinov2-*`, and runs only the blocks that are needed.

    Args:
        dim: 384 for the small model, 768 for base.
        out_blocks: the blocks, counted from 1, whose patch tokens are returned. Each token is standardised.
    """

    def __init__(self, dim: int, out_blocks: Sequence[int]) -> None:
        super().__init__()
        self.out_blocks = tuple(out_blocks)
        self.patches = nn.Conv2d(3, dim, PATCH, stride=PATCH)
        self.first_token = nn.Parameter(torch.empty(1, 1, dim))
        self.positions = nn.Parameter(torch.empty(1, dim, 37, 37))
        self.blocks = nn.ModuleList(_Block(dim) for _ in range(max(out_blocks)))
        self._resized: dict[tuple[Any, ...], Tensor] = {}

    def _load_from_state_dict(self, state_dict: dict[str, Tensor], prefix: str, *args: Any, **kwargs: Any) -> None:
        def under(start: str) -> dict[str, Tensor]:
            return {key.removeprefix(start): value for key, value in state_dict.items() if key.startswith(start)}

        if embeddings := under(f"{prefix}embeddings."):
            positions = embeddings["position_embeddings"]
            ours = {f"patches.{kind}": embeddings[f"patch_embeddings.projection.{kind}"] for kind in ("weight", "bias")}
            ours["first_token"] = embeddings["cls_token"] + positions[:, :1]
            ours["positions"] = positions[:, 1:].transpose(1, 2).unflatten(2, self.positions.shape[2:])
            for index in range(len(self.blocks)):
                weights = _block_weights(under(f"{prefix}encoder.layer.{index}."))
                ours |= {f"blocks.{index}.{key}": value for key, value in weights.items()}
            state_dict.update({prefix + key: value for key, value in ours.items()})
        self._resized.clear()
        super()._load_from_state_dict(state_dict, prefix, *args, **kwargs)

    def forward(self, images: Tensor) -> tuple[Tensor, ...]:
        """Images (B, 3, H, W) to maps (B, dim, H / 14, W / 14)."""
        patches = self.patches(images)
        grid = patches.shape[2:]
        key = (*grid, images.device)
        if key not in self._resized:
            self._resized[key] = functional.interpolate(self.positions.detach(), grid, mode="bicubic")
        tokens = (patches + self._resized[key]).flatten(2).transpose(1, 2)
        tokens = torch.cat([self.first_token.expand(images.shape[0], -1, -1), tokens], dim=1)
        tokens = tokens.to(patches.dtype)  # in mixed precision, sums in float32 would cost a fifth of the time
        levels = []
        for number, block in enumerate(self.blocks, start=1):
            tokens = block(tokens)
            if number in self.out_blocks:
                levels.append(
                    functional.layer_norm(tokens[:, 1:], tokens.shape[2:], eps=_EPS).transpose(1, 2).unflatten(2, grid)
                )
        return tuple(levels)
