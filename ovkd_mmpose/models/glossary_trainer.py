"""The model that the Runner trains to teach a `Glossary` its words."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any

import torch
from mmengine.model import BaseDataPreprocessor, BaseModel
from mmengine.registry import FUNCTIONS
from mmpose.registry import MODELS
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from .bfloat16 import round_linear_layers
from .glossary import Glossary

_TEXTS_AT_ONCE = 64  # texts of like length run together, so that few tokens are padding


@FUNCTIONS.register_module()
def collate_wordings(items: Sequence[dict[str, Any]]) -> dict[str, list[Any]]:
    """Items of a `WordingDataset` as the arguments of `GlossaryTrainer`, with the shortest text first."""
    ordered = sorted(items, key=lambda item: len(item["text"]))
    return {"texts": [item["text"] for item in ordered], "meanings": [item["names"] for item in ordered]}


@MODELS.register_module()
class GlossaryTrainer(BaseModel):
    """Trains a glossary's reader by cross-entropy. Its checkpoint has the glossary under the estimator's key.

    The frozen language model reads each text once, and its states are kept in memory, at 768 bytes a token for MiniLM.

    Args:
        text_encoder: the config of a `Glossary`.
        dropout: the share of the language model's states that is dropped.
    """

    def __init__(self, text_encoder: dict[str, Any], dropout: float = 0.1) -> None:
        super().__init__(data_preprocessor=BaseDataPreprocessor())
        self.text_encoder: Glossary = MODELS.build(text_encoder)
        self.text_encoder.reader.requires_grad_(True)
        self.dropout = nn.Dropout(dropout)
        self._states: dict[str, Tensor] = {}
        self._rounded: list[nn.Module] = []  # in a list, where nn.Module does not look

    def _language_model(self) -> nn.Module:
        """Under autocast it is a rounded copy, because autocast would round frozen weights anew for every batch."""
        if not torch.is_autocast_enabled("cpu"):
            return self.text_encoder.network
        if not self._rounded:
            network: Any = deepcopy(self.text_encoder.network)
            network.set_attn_implementation("eager")
            self._rounded.append(round_linear_layers(network))
        return self._rounded[0]

    @torch.no_grad()
    def _token_states(self, texts: Sequence[str]) -> tuple[Tensor, Tensor]:
        if new := [text for text in dict.fromkeys(texts) if text not in self._states]:
            states, mask = self.text_encoder.token_states(self._language_model(), new)
            kept = states[mask.bool()].bfloat16().split(mask.sum(dim=1).tolist())
            self._states.update(zip(new, kept, strict=True))
        each = [self._states[text] for text in texts]
        padded = pad_sequence(each, batch_first=True).float()
        lengths = torch.tensor([len(tokens) for tokens in each], device=padded.device)
        return padded, torch.arange(padded.shape[1], device=padded.device) < lengths[:, None]

    def _targets(self, meanings: Sequence[Sequence[str]]) -> Tensor:
        """Equal shares (B, names + 1) for the names that a text means, or everything for "no taught part"."""
        glossary = self.text_encoder
        targets = torch.zeros(len(meanings), len(glossary.names) + 1)
        for row, names in enumerate(meanings):
            for place in [glossary.places[name] for name in names] or [-1]:
                targets[row, place] = 1
        return (targets / targets.sum(dim=1, keepdim=True)).to(glossary.device)

    def forward(self, texts: Sequence[str], meanings: Sequence[Sequence[str]], mode: str = "loss") -> dict[str, Tensor]:
        """The loss and the accuracy, for texts that each mean some taught names or none."""
        parts = []
        for start in range(0, len(texts), _TEXTS_AT_ONCE):
            states, mask = self._token_states(texts[start : start + _TEXTS_AT_ONCE])
            parts.append(self.text_encoder.reader(self.dropout(states), mask))
        logits, targets = torch.cat(parts).float(), self._targets(meanings)
        self.text_encoder.is_trained.fill_(True)
        is_right = targets.gather(1, logits.argmax(dim=1, keepdim=True)) > 0
        return {"loss": nn.functional.cross_entropy(logits, targets), "accuracy": is_right.float().mean()}
