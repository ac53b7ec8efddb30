"""The networks between CLAMP's or PPAP's text encoder and the score maps. D is the width that text and pixels share."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from .layers import QuickGELU, TransformerLayer


def prompt_encoder(dim: int, num_heads: int) -> nn.Sequential:
    """Prompts (B, N, D) attend to each other once. PPAP calls this its text decoder."""
    return nn.Sequential(TransformerLayer(dim, num_heads, 4 * dim, 0.0, False, QuickGELU()), nn.LayerNorm(dim))


class ContextDecoder(nn.Module):
    """Prompts read the image. The defaults are CLAMP's."""

    def __init__(
        self, embed_dim: int, dim: int = 256, num_heads: int = 4, num_layers: int = 3, dropout: float = 0.1
    ) -> None:
        super().__init__()
        self.to_queries = nn.Sequential(nn.LayerNorm(embed_dim), nn.Linear(embed_dim, dim))
        self.to_memory = nn.Sequential(nn.LayerNorm(embed_dim), nn.Linear(embed_dim, dim), nn.LayerNorm(dim))
        self.layers = nn.ModuleList(
            TransformerLayer(dim, num_heads, 4 * dim, dropout, True, nn.GELU()) for _ in range(num_layers)
        )
        self.out = nn.Sequential(nn.LayerNorm(dim), nn.Linear(dim, embed_dim))

    def forward(self, prompts: Tensor, tokens: Tensor) -> Tensor:
        """Prompts (B, K, T, D) and image tokens (B, N, D) to (B, K, T, D)."""
        queries, memory = self.to_queries(prompts.flatten(1, 2)), self.to_memory(tokens)
        for layer in self.layers:
            queries = layer(queries, memory=memory)
        return self.out(queries).unflatten(1, prompts.shape[1:3])


def score_maps(prompts: Tensor, pixels: Tensor) -> Tensor:
    """The cosines (B, ..., h, w) of prompts (B, ..., D) and pixels (B, D, h, w)."""
    return torch.einsum(
        "b...d,bdhw->b...hw", functional.normalize(prompts, dim=-1), functional.normalize(pixels, dim=1)
    )
