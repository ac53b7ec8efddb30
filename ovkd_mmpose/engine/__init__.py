"""What training and testing add to the stock Runner."""

from .checkpoints import AtomicBackend
from .hooks import FitGroupsHook, PlainCheckpointHook
from .muon import MuonAdamW

__all__ = ["AtomicBackend", "FitGroupsHook", "MuonAdamW", "PlainCheckpointHook"]
