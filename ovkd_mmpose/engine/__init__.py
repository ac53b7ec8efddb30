"""What training and testing add to the stock Runner."""

from .checkpoints import AtomicBackend
from .hooks import FitGroupsHook, PlainCheckpointHook
from .mixed_precision import CpuAmpOptimWrapper
from .muon import MuonAdamW

__all__ = ["AtomicBackend", "CpuAmpOptimWrapper", "FitGroupsHook", "MuonAdamW", "PlainCheckpointHook"]
