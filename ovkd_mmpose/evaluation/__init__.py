"""Metrics and their reports."""

from .metric import OpenVocabPCK

__all__ = ["OpenVocabPCK"]
