"""The head that `ovkd adapt` trains: a tuned copy of a shipped neck and head, beside the untouched original."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import torch
from mmpose.registry import MODELS
from mmpose.structures import PoseDataSample
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from ...vocabulary import Prompts, normalize_name, normalize_species, version_1_name
from ...vocabulary.skeletons import Skeleton, listed_skeleton
from ..glossary import Glossary
from ..text_encoder import TextEncoder
from .base import PromptHead
from .kernel import KernelCodes, KernelHead
from .part import PartHead


class AdaptedCodes(NamedTuple):
    queries: Tensor  # (B, K, dim + 1). The last value is 1 for a taught name, and 0 for any other.


class AdaptedFeatures(NamedTuple):
    levels: Sequence[Tensor]  # the backbone's
    tuned: Tensor  # the tuned neck's


@MODELS.register_module()
class AdaptedHead(PromptHead):
    """The copy answers the taught names, each from a learned query, and the original answers all others as before.

    Args:
        neck, head: the configs of the shipped model's.
        skeletons: each has a `species`, its `keypoints`, and `lines` to draw.
        text_dim, names: filled in by the estimator, for a `KernelHead` and for a `PartHead`.
    """

    def __init__(
        self,
        *,
        neck: dict[str, Any],
        head: dict[str, Any],
        skeletons: Sequence[dict[str, Any]],
        text_dim: int | None = None,
        names: Sequence[str] = (),
    ) -> None:
        super().__init__(head["decoder"])
        self.skeletons = [Skeleton.of(entry["keypoints"], entry["lines"], entry["species"]) for entry in skeletons]
        self.words = sorted({normalize_name(name) for skeleton in self.skeletons for name in skeleton.names})
        self.words.sort(key=version_1_name)  # the order of the stored queries
        self.neck, self.original_neck = (MODELS.build(neck) for _ in range(2))
        sizes = {"names": names} if names else {"text_dim": text_dim}
        self.head, self.original_head = (MODELS.build({**head, **sizes}) for _ in range(2))
        del self.head.to_query
        self.queries = nn.Parameter(torch.zeros(len(self.words), self.head.query_size))
        self.original_neck.requires_grad_(False)
        self.original_head.requires_grad_(False)

    @classmethod
    def text_sizes(cls, encoder: TextEncoder) -> dict[str, Any]:
        return (PartHead if isinstance(encoder, Glossary) else KernelHead).text_sizes(encoder)

    @torch.no_grad()
    def start_from(self, state: dict[str, Tensor], encoder: TextEncoder) -> None:
        """Give both branches a shipped model's weights, and each taught name the query of its words."""
        for part in ("neck", "head"):
            weights = {key.removeprefix(f"{part}."): value for key, value in state.items() if key.startswith(part)}
            self.get_submodule(f"original_{part}").load_state_dict(weights)
            self.get_submodule(part).load_state_dict(weights, strict=False)
        self.queries.copy_(self.original_head.eval().first_queries(encoder(self.words)))

    def train(self, mode: bool = True) -> "AdaptedHead":
        super().train(mode)
        for module in (self.original_neck, self.original_head, self.neck.standardize[0]):
            module.eval()  # the statistics of one arena would shift every feature
        return self

    def skeleton_for(self, species: str) -> Skeleton | None:
        """Any word for the animal will do, unless it plainly is another kind: "cat" where "mouse" was taught."""
        if self.keypoints:  # baked into an exported graph
            return super().skeleton_for(species)
        kind = listed_skeleton(species)
        same = [taught for taught in self.skeletons if normalize_species(taught.title) == normalize_species(species)]
        alike = [taught for taught in self.skeletons if not kind or listed_skeleton(taught.title) in (kind, None)]
        return next(iter(same + alike), None)

    def finds(self, species: str) -> bool:
        return self.head.finds(species) and self.skeleton_for(species) is not None

    def select(self, levels: Sequence[Tensor]) -> AdaptedFeatures:
        return AdaptedFeatures(levels, self.neck(levels)[-1])

    def _queries(self, prompts: Prompts, encoder: TextEncoder) -> Tensor:
        words = self.words if self.skeleton_for(prompts.species) else []
        rows = []
        for name in map(normalize_name, prompts.names):
            if name in words:
                query = self.queries[words.index(name)]
            else:
                query = self.original_head.encode([replace(prompts, names=(name,))], encoder).queries[0, 0]
            rows.append(nn.functional.pad(query, (0, 1), value=name in words))
        return torch.stack(rows)

    def encode(self, prompts: Sequence[Prompts], encoder: TextEncoder) -> AdaptedCodes:
        return AdaptedCodes(pad_sequence([self._queries(prompt, encoder) for prompt in prompts], batch_first=True))

    def heatmaps(self, features: AdaptedFeatures, codes: AdaptedCodes) -> Tensor:
        queries, taught = KernelCodes(codes.queries[..., :-1]), codes.queries[..., -1] > 0
        maps = self.head.heatmaps(features.tuned, queries)
        if not torch.compiler.is_exporting() and taught.all():
            return maps
        others = self.original_head.heatmaps(self.original_neck(features.levels)[-1], queries)
        return torch.where(taught[..., None, None], maps, others)

    def find_animals(self, features: AdaptedFeatures) -> Tensor:
        return self.head.find_animals(features.tuned)

    def loss(
        self, features: AdaptedFeatures, codes: AdaptedCodes, samples: Sequence[PoseDataSample]
    ) -> dict[str, Tensor]:
        return self.head.loss(features.tuned, KernelCodes(codes.queries[..., :-1]), samples)
