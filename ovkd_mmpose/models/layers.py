"""Small networks that the heads share."""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor, nn


class QuickGELU(nn.Module):
    """CLIP's activation."""

    def forward(self, values: Tensor) -> Tensor:
        return values * torch.sigmoid(1.702 * values)


def mlp(
    in_dim: int, hidden_dim: int, out_dim: int, dropout: float = 0.0, activation: nn.Module | None = None
) -> nn.Sequential:
    return nn.Sequential(
        nn.Linear(in_dim, hidden_dim),
        activation or nn.ReLU(inplace=True),
        nn.Dropout(dropout),
        nn.Linear(hidden_dim, out_dim),
    )


def vision_head(in_channels: int, deconv_channels: Sequence[int], out_channels: int) -> nn.Sequential:
    """SimpleBaseline's head: deconvolutions that each double the map, then a 1x1 convolution."""
    layers: list[nn.Module] = []
    for channels in deconv_channels:
        deconv = nn.ConvTranspose2d(in_channels, channels, kernel_size=4, stride=2, padding=1, bias=False)
        layers += [deconv, nn.BatchNorm2d(channels), nn.ReLU(inplace=True)]
        in_channels = channels
    final = nn.Conv2d(in_channels, out_channels, kernel_size=1)
    nn.init.normal_(final.weight, std=0.001)
    nn.init.zeros_(final.get_parameter("bias"))
    return nn.Sequential(*layers, final)


def in_parts(network: Callable[[Tensor], Sequence[Tensor]], images: Tensor, size: int) -> tuple[Tensor, ...]:
    """A backbone's levels for all images, from `size` of them at a time."""
    return tuple(torch.cat(level) for level in zip(*map(network, images.split(size)), strict=True))


def log_softmax_or_none(cells: Tensor, none: Tensor) -> tuple[Tensor, Tensor]:
    """Logits of a map's cells (..., H, W) and of "in no cell" (...) to log probabilities that sum to 1."""
    both = torch.cat([cells.flatten(-2), none[..., None]], dim=-1).float().log_softmax(dim=-1)
    return both[..., :-1].unflatten(-1, cells.shape[-2:]), both[..., -1]


def cell_centres(height: int, width: int, device: torch.device) -> Tensor:
    """The (y, x) of each cell of a map, row by row, as shares of its sides."""
    sides = [(torch.arange(count, device=device) + 0.5) / count for count in (height, width)]
    return torch.stack(torch.meshgrid(sides, indexing="ij"), dim=2).flatten(0, 1)


def sine_positions(height: int, width: int, dim: int, device: torch.device) -> Tensor:
    """A fixed code (height * width, dim) for each cell of a map, row by row. `dim` is a multiple of 4."""
    frequencies = torch.pi * 2 ** torch.linspace(-1, 3, dim // 4, device=device)
    angles = (cell_centres(height, width, device)[:, :, None] * frequencies).flatten(1)
    return torch.cat([angles.sin(), angles.cos()], dim=1)


def attend(query: Tensor, key: Tensor, value: Tensor, bias: Tensor | None = None, dropout: float = 0.0) -> Tensor:
    """`scaled_dot_product_attention`, whose kernel for CPUs is three times slower in bfloat16 than plain products."""
    if query.is_cpu and query.dtype == torch.bfloat16 and bias is None and not dropout:
        return (query * query.shape[-1] ** -0.5 @ key.transpose(-1, -2)).softmax(dim=-1) @ value
    return nn.functional.scaled_dot_product_attention(query, key, value, bias, dropout)


class Attention(nn.Module):
    """Multi-head attention in which a key can stand for any number of identical keys, or for none."""

    def __init__(self, dim: int, num_heads: int, dropout: float) -> None:
        super().__init__()
        self.num_heads = num_heads
        self.dropout = dropout
        self.to_query = nn.Linear(dim, dim)
        self.to_key_value = nn.Linear(dim, 2 * dim)
        self.out = nn.Linear(dim, dim)

    def forward(self, queries: Tensor, keys: Tensor, counts: Tensor | None = None) -> Tensor:
        """Queries (B, Q, D) read keys (B, N, D), each as if it were there `counts` (B, N) times."""
        query, key, value = (
            part.unflatten(-1, (self.num_heads, -1)).transpose(1, 2)
            for part in (self.to_query(queries), *self.to_key_value(keys).chunk(2, dim=-1))
        )
        bias = None if counts is None else counts.log()[:, None, None].to(query.dtype)
        dropout = self.dropout if self.training else 0.0
        mixed = attend(query, key, value, bias, dropout)
        return self.out(mixed.transpose(1, 2).flatten(2))


class TransformerLayer(nn.Module):
    """Pre-norm self-attention, then cross-attention if `cross`, then a feed-forward network, by default ReLU."""

    def __init__(
        self, dim: int, num_heads: int, ffn_dim: int, dropout: float, cross: bool, activation: nn.Module | None = None
    ) -> None:
        super().__init__()
        self.self_norm = nn.LayerNorm(dim)
        self.self_attention = Attention(dim, num_heads, dropout)
        if cross:
            self.cross_norm = nn.LayerNorm(dim)
            self.cross_attention = Attention(dim, num_heads, dropout)
        self.ffn_norm = nn.LayerNorm(dim)
        self.ffn = mlp(dim, ffn_dim, dim, dropout, activation)
        self.drop = nn.Dropout(dropout)

    def forward(
        self,
        tokens: Tensor,
        counts: Tensor | None = None,
        memory: Tensor | None = None,
        memory_counts: Tensor | None = None,
    ) -> Tensor:
        """Update tokens (B, N, D) from each other and from memory (B, M, D). Counts are as in `Attention`."""
        normed = self.self_norm(tokens)
        tokens = tokens + self.drop(self.self_attention(normed, normed, counts))
        if memory is not None:
            tokens = tokens + self.drop(self.cross_attention(self.cross_norm(tokens), memory, memory_counts))
        return tokens + self.drop(self.ffn(self.ffn_norm(tokens)))
