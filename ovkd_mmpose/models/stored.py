"""Facts that are not weights, kept in a module's `state_dict` so that every loader carries them."""

import json
from typing import Any

import torch
from torch import Tensor, nn

from ..io.model_files import read_facts

# mmengine copies state between ranks, and into an EMA model, in place. So sizes must not vary with the text.
_BLOCK = 2**15


class StoresFacts(nn.Module):
    """Saves `facts()` as JSON in a byte tensor, which `weights_only=True` and safetensors both accept."""

    def facts(self) -> dict[str, Any]:
        raise NotImplementedError

    def restore(self, facts: dict[str, Any]) -> None:
        raise NotImplementedError

    def get_extra_state(self) -> Tensor:
        text = json.dumps(self.facts()).encode()
        return torch.frombuffer(bytearray(text + b" " * (-len(text) % _BLOCK)), dtype=torch.uint8).clone()

    def set_extra_state(self, state: Tensor) -> None:
        self.restore(read_facts(state))
