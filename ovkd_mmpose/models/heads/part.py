"""The head of the shipped models. It says where a part would be, and apart from that, whether it can be seen."""

from collections.abc import Sequence
from typing import Any

import torch
from mmpose.registry import MODELS
from mmpose.structures import PoseDataSample
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from ...vocabulary import Prompts
from ..layers import mlp
from ..scene_finder import SceneFinder
from .base import PromptHead, heatmap_targets
from .kernel import KernelCodes, ReadImage, detail_map


class _PartQueries(nn.Module):
    """One query for each taught name. Names that share a word share weights, so rare ones learn from common ones."""

    spelling: Tensor

    def __init__(self, names: Sequence[str], dim: int) -> None:
        super().__init__()
        words = sorted({word for name in names for word in name.split()})
        spelling = torch.tensor([[word in name.split() for word in words] for name in names], dtype=torch.float32)
        self.register_buffer("spelling", spelling, persistent=False)
        self.of_words = nn.Parameter(0.1 * torch.randn(len(words), dim))
        self.of_names = nn.Parameter(0.05 * torch.randn(len(names), dim))
        self.mix = nn.Sequential(nn.LayerNorm(dim), mlp(dim, 2 * dim, dim))
        self.norm = nn.LayerNorm(dim)

    def forward(self, meanings: Tensor) -> Tensor:
        """A `Glossary`'s probabilities (..., names) to queries (..., dim + 1).

        A query is the blend of the names' own, followed by the probability that the words mean any of them.
        """
        sums = self.spelling @ self.of_words + self.of_names
        table = self.norm(4 * sums + self.mix(sums))
        meant = meanings.sum(dim=-1, keepdim=True)
        return torch.cat([meanings / meant.clamp(min=1e-30) @ table, meant], dim=-1)


@MODELS.register_module()
class PartHead(PromptHead):
    """Answers each prompt alone, with a map of probabilities at twice the features' size.

    Args:
        names: filled in by the estimator, from its `Glossary`.
        decoder: a `ProbabilityMap`.
        detail_dim: the width of the finer map that places a point within a patch.
        kinds: the kinds of animal that its finder tells apart. With none, it has no finder.
        precise_finder: see `SceneFinder`.
    """

    def __init__(
        self,
        *,
        in_channels: int,
        names: Sequence[str],
        decoder: dict[str, Any],
        num_layers: int = 2,
        detail_dim: int = 48,
        kinds: Sequence[str] = (),
        precise_finder: bool = True,
    ) -> None:
        super().__init__(decoder)
        dim = in_channels
        self.query_size = dim + 1
        self.to_query = _PartQueries(names, dim)
        self.layers = nn.ModuleList(ReadImage(dim) for _ in range(num_layers))
        self.norm = nn.LayerNorm(dim)
        self.to_kernel = nn.Linear(dim, dim)
        self.second_look = nn.Sequential(nn.Linear(2 * dim + 1, dim), nn.GELU())
        self.to_detail_kernel = nn.Linear(dim, detail_dim)
        self.to_visible = nn.Linear(dim, 1)
        self.detail = detail_map(dim, detail_dim)
        self.kinds = tuple(kinds)
        self.finder = SceneFinder(dim, kinds, precise_finder) if kinds else None

    @classmethod
    def text_sizes(cls, encoder: Any) -> dict[str, Any]:
        return {"names": list(encoder.names)}

    def encode(self, prompts: Sequence[Prompts], encoder: Any) -> KernelCodes:
        meanings = encoder([text for prompt in prompts for text in prompt.texts_of_any_animal])
        queries = self.to_query(meanings).split([len(prompt.names) for prompt in prompts])
        return KernelCodes(pad_sequence(list(queries), batch_first=True))

    def first_queries(self, meanings: Tensor) -> Tensor:
        """The queries from which `AdaptedHead` starts to learn these names. Unknown words each get a random one."""
        blends, meant = self.to_query(meanings).split([self.query_size - 1, 1], dim=1)
        noise = torch.randn(blends.shape, generator=torch.Generator().manual_seed(0)).to(blends.device)
        return torch.cat([meant * blends + (1 - meant) * noise, torch.ones_like(meant)], dim=1)

    def forward(self, features: Tensor, codes: KernelCodes) -> tuple[Tensor, Tensor]:
        """The log probability of each cell (B, K, H, W) if the part can be seen, and the logit (B, K) that it can."""
        tokens = features.flatten(2).transpose(1, 2)
        queries = codes.queries[..., :-1]
        for layer in self.layers:
            queries = layer(queries, tokens)
        queries = self.norm(queries)
        coarse = self.to_kernel(queries) * tokens.shape[2] ** -0.5 @ tokens.transpose(1, 2)

        # What lies at the likeliest patches, and how few those are, tells whether the part is there.
        where = coarse.softmax(dim=2)
        sharpness = where.square().sum(dim=2, keepdim=True).log()
        looked = self.second_look(torch.cat([queries, where @ tokens, sharpness], dim=2))

        fine = torch.einsum("bkc,bchw->bkhw", self.to_detail_kernel(looked), self.detail(features))
        coarse = functional.interpolate(
            coarse.float().unflatten(2, features.shape[2:]), scale_factor=2, mode="bilinear"
        )
        cells = self.check_size(coarse + fine).flatten(2).log_softmax(dim=2).unflatten(2, fine.shape[2:])
        return cells, self.to_visible(looked)[..., 0].float()

    def heatmaps(self, features: Tensor, codes: KernelCodes) -> Tensor:
        cells, visible = self(features, codes)
        there = (visible.sigmoid() * codes.queries[..., -1]).clamp(min=1e-8)
        return cells.clamp(min=-40).exp() * there[..., None, None]

    def finds(self, species: str) -> bool:
        return self.finder is not None

    def find_animals(self, features: Tensor) -> Tensor:
        return self.get_submodule("finder")(features)

    def loss(self, features: Tensor, codes: KernelCodes, samples: Sequence[PoseDataSample]) -> dict[str, Tensor]:
        cells, visible = self(features, codes)
        targets, weights = heatmap_targets(samples)
        seen = targets.sum(dim=(2, 3)).clamp(max=1)
        # An animal with few labelled points counts for more than its share of the points.
        weights = weights * (weights * seen).sum(dim=1, keepdim=True).clamp(min=4) ** -0.5
        total = (weights * seen).sum().clamp(min=1)
        losses = {
            "loss_points": -(weights * (targets * cells).sum(dim=(2, 3))).sum() / total,
            "loss_visible": functional.binary_cross_entropy_with_logits(visible, seen, weights, reduction="sum")
            / total,
        }
        if self.finder is not None:
            losses["loss_animals"] = self.finder.loss(features, [sample.scene for sample in samples])
        return losses
