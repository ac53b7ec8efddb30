"""What training and testing add to the stock Runner."""

from .hooks import FitGroupsHook, PlainCheckpointHook
from .muon import MuonAdamW

__all__ = ["FitGroupsHook", "MuonAdamW", "PlainCheckpointHook"]
