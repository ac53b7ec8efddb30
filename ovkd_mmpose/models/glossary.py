"""The shipped models' text encoder, which says which taught names some words mean."""

from collections.abc import Mapping, Sequence

import torch
from mmpose.registry import MODELS
from torch import Tensor

from .text_encoder import TextEncoder


@MODELS.register_module()
class Glossary(TextEncoder):
    """Turns words into the probability that they mean each taught name. The rest of 1 is "none of these"."""

    def __init__(
        self, name: str, names: Sequence[str], synonyms: Mapping[str, str], revision: str | None = None
    ) -> None:
        super().__init__(name, revision)
        self.names = tuple(names)
        self._places = {taught: place for place, taught in enumerate(names)}
        self._places |= {synonym: self._places[taught] for synonym, taught in synonyms.items()}

    def forward(self, texts: Sequence[str]) -> Tensor:
        places = torch.tensor([self._places[text] for text in texts], device=self.device)
        return torch.nn.functional.one_hot(places, len(self.names)).float()
