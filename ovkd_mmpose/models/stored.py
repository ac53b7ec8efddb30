"""Facts that are not weights, kept in a module's `state_dict` so that every loader carries them."""

import json
from typing import Any

import torch
from torch import Tensor, nn


class StoresFacts(nn.Module):
    """Saves `facts()` as JSON in a byte tensor, which `weights_only=True` and safetensors both accept."""

    def facts(self) -> dict[str, Any]:
        raise NotImplementedError

    def restore(self, facts: dict[str, Any]) -> None:
        raise NotImplementedError

    def get_extra_state(self) -> Tensor:
        return torch.tensor(list(json.dumps(self.facts()).encode()), dtype=torch.uint8)

    def set_extra_state(self, state: Tensor) -> None:
        self.restore(json.loads(bytes(state.tolist())))
