"""The small network that reads a language model's token states, and says which taught name they mean."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from ..vocabulary.lexicon import OPPOSITE_SIDE
from .layers import mlp

_HEAD_DIM = 32
_MASKED = -1e4  # finite, so that every precision and every runtime has it


def name_features(names: Sequence[str]) -> Tensor:
    """Which features (N, F) each name has: its words, and the part that it names on whichever side.

    So "left ear tip" shares what is learned with "right ear tip", and some of it with "left horn tip".
    """
    features = []
    for name in names:
        words = name.split()
        sideless = [word for word in words if word not in OPPOSITE_SIDE]
        no_side = ["no side"] if sideless == words else []
        features.append({*words, *no_side, "part: " + " ".join(sideless)})
    columns = sorted(set().union(*features))
    return torch.tensor([[column in own for column in columns] for own in features], dtype=torch.float32)


class _Layer(nn.Module):
    """A pre-norm transformer layer. Its attention is written out, which is faster on so few tokens."""

    def __init__(self, dim: int) -> None:
        super().__init__()
        self.attention_norm = nn.LayerNorm(dim)
        self.to_query_key_value = nn.Linear(dim, 3 * dim)
        self.out = nn.Linear(dim, dim)
        self.ffn = nn.Sequential(nn.LayerNorm(dim), mlp(dim, 2 * dim, dim))

    def forward(self, tokens: Tensor, bias: Tensor) -> Tensor:
        projected = self.to_query_key_value(self.attention_norm(tokens))
        query, key, value = projected.unflatten(2, (3, -1, _HEAD_DIM)).permute(2, 0, 3, 1, 4).unbind()
        attention = (query @ key.transpose(2, 3) * _HEAD_DIM**-0.5 + bias).softmax(dim=3)
        tokens = tokens + self.out((attention @ value).transpose(1, 2).flatten(2))
        return tokens + self.ffn(tokens)


class WordReader(nn.Module):
    """Transformer layers over the token states, a weighted mean of the tokens, and one logit an outcome.

    Args:
        state_dim: the width of the language model.
        dim: the reader's own width, a multiple of 32.
    """

    features: Tensor

    def __init__(self, names: Sequence[str], state_dim: int, dim: int, num_layers: int) -> None:
        super().__init__()
        self.register_buffer("features", name_features(names), persistent=False)
        self.embed = nn.Sequential(nn.LayerNorm(state_dim), nn.Linear(state_dim, dim))
        self.layers = nn.ModuleList(_Layer(dim) for _ in range(num_layers))
        self.norm = nn.LayerNorm(dim)
        self.importance = nn.Linear(dim, 1)
        self.summarize = nn.Sequential(nn.Linear(dim, 2 * dim), nn.GELU())
        self.to_features = nn.Linear(2 * dim, self.features.shape[1])
        self.to_none = nn.Linear(2 * dim, 1)

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        """Token states (B, T, state_dim) to logits (B, names + 1), of which the last is for "no taught part".

        `mask` (B, T) is 1 for a token and 0 for padding.
        """
        bias = (1 - mask.float()) * _MASKED
        tokens = self.embed(states)
        for layer in self.layers:
            tokens = layer(tokens, bias[:, None, None])
        tokens = self.norm(tokens)
        weights = (self.importance(tokens) + bias[:, :, None]).softmax(dim=1)
        summary = self.summarize((weights * tokens).sum(dim=1))
        return torch.cat([self.to_features(summary) @ self.features.T, self.to_none(summary)], dim=1)
