"""What training and testing add to the stock Runner."""

from .hooks import FitGroupsHook, PlainCheckpointHook

__all__ = ["FitGroupsHook", "PlainCheckpointHook"]
