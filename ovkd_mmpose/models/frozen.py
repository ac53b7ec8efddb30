"""What frozen pretrained encoders have in common."""

from typing import Any

import torch
from torch import Tensor, nn

from ..errors import InputError
from .stored import StoresFacts


class FrozenEncoder(StoresFacts):
    """A pretrained network that is loaded on first use, and is no child module.

    So optimisers, `train()`, DistributedDataParallel and checkpoints never see its weights. A checkpoint keeps
    its name, its revision and its answer to a fixed input. By that answer a moved copy is accepted, and
    another network is refused.
    """

    _device_marker: Tensor

    def __init__(self, name: str, revision: str | None) -> None:
        super().__init__()
        self.name = name
        self.revision = revision
        self._loaded: list[nn.Module] = []  # in a list, where nn.Module does not look
        self._answer: list[float] = []
        self.register_buffer("_device_marker", torch.empty(0), persistent=False)

    def load(self) -> nn.Module:
        """Load the network on the CPU, and set `revision` to the one that was loaded."""
        raise NotImplementedError

    def probe(self, network: nn.Module) -> Tensor:
        """The network's output (D,) for a fixed input."""
        raise NotImplementedError

    def unload(self) -> None:
        self._loaded.clear()

    @property
    def device(self) -> torch.device:
        return self._device_marker.device

    @property
    def network(self) -> nn.Module:
        if not self._loaded:
            # Building a network draws random numbers, which must not depend on when that happens.
            with torch.random.fork_rng(devices=[]), torch.inference_mode(False), torch.no_grad():
                network = self.load()
                network.requires_grad_(False).eval()  # mmpretrain's `eval` returns None
                answer = nn.functional.normalize(self.probe(network).float(), dim=0)
            self._answer = [round(value, 5) for value in answer.tolist()]
            self._loaded.append(network)
        if next(self._loaded[0].parameters()).device != self.device:
            self._loaded[0].to(self.device)
        return self._loaded[0]

    def facts(self) -> dict[str, Any]:
        _ = self.network
        return {"name": self.name, "revision": self.revision, "answer": self._answer}

    def restore(self, facts: dict[str, Any]) -> None:
        if facts["name"] == self.name and facts["revision"] not in (None, self.revision):
            self.revision = facts["revision"]
            self.unload()
        ours, theirs = torch.tensor(self.facts()["answer"]), torch.tensor(facts["answer"])
        if ours.shape != theirs.shape or (ours - theirs).norm() > 0.02:
            raise InputError(
                f"The checkpoint was trained with the frozen encoder {facts['name']!r}, and {self.name!r} "
                "gives other outputs. Use the config that training wrote to its work directory."
            )
