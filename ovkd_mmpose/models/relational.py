"""KDSM's vision-keypoint relational awareness module (section 3.3 and A.2)."""

from torch import Tensor, nn

from .layers import TransformerLayer, sine_positions


class RelationalAwareness(nn.Module):
    """Prompts attend to each other, then image cells attend to the prompts. The defaults are the paper's."""

    def __init__(
        self,
        text_dim: int,
        in_channels: int,
        dim: int = 512,
        num_heads: int = 4,
        ffn_dim: int = 2048,
        dropout: float = 0.1,
        self_layers: int = 3,
        cross_layers: int = 3,
    ) -> None:
        super().__init__()
        self.dim = dim
        self.text_in = nn.Identity() if text_dim == dim else nn.Linear(text_dim, dim)
        self.text_layers = nn.ModuleList(
            TransformerLayer(dim, num_heads, ffn_dim, dropout, cross=False) for _ in range(self_layers)
        )
        self.text_norm = nn.LayerNorm(dim)
        self.image_in = nn.Sequential(nn.Linear(in_channels, dim), nn.LayerNorm(dim))
        self.image_layers = nn.ModuleList(
            TransformerLayer(dim, num_heads, ffn_dim, dropout, cross=True) for _ in range(cross_layers)
        )
        self.image_norm = nn.LayerNorm(dim)

    def relate_prompts(self, text: Tensor, counts: Tensor) -> Tensor:
        """Y_t of Eq. 4: (B, N, dim) from embeddings (B, N, text_dim), each there `counts` (B, N) times."""
        tokens = self.text_in(text)
        for layer in self.text_layers:
            tokens = layer(tokens, counts)
        return self.text_norm(tokens)

    def forward(self, features: Tensor, related: Tensor, counts: Tensor) -> Tensor:
        """V-bar of Eq. 5: (B, dim, h, w) from features (B, in_channels, h, w) and `relate_prompts`."""
        height, width = features.shape[2:]
        tokens = self.image_in(features.flatten(2).transpose(1, 2))
        tokens = tokens + sine_positions(height, width, self.dim, tokens.device)
        for layer in self.image_layers:
            tokens = layer(tokens, memory=related, memory_counts=counts)
        return self.image_norm(tokens).unflatten(1, (height, width)).permute(0, 3, 1, 2)
