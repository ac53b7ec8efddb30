"""Datasets, their splits, sampling and transforms."""

from .mp78 import MP78Dataset
from .open_vocab import OpenVocabDataset
from .sampler import CategoryBalancedSampler
from .transforms import FixedViews, GeneratePrompts, PackPromptInputs, RandomPromptFlip

__all__ = [
    "CategoryBalancedSampler",
    "FixedViews",
    "GeneratePrompts",
    "MP78Dataset",
    "OpenVocabDataset",
    "PackPromptInputs",
    "RandomPromptFlip",
]
