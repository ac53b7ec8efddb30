"""Datasets, their splits, sampling and transforms."""

from .crops import StretchedAffine
from .mp78 import MP78Dataset
from .open_vocab import OpenVocabDataset
from .sampler import CategoryBalancedSampler, RepeatSampler
from .species import AnimalKingdomSpeciesDataset, AP10KSpeciesDataset
from .transforms import FixedViews, GeneratePrompts, PackPromptInputs, RandomPromptFlip
from .views import RandomFraming, RandomLook
from .words import RandomQuestions, WordingDataset

__all__ = [
    "AP10KSpeciesDataset",
    "AnimalKingdomSpeciesDataset",
    "CategoryBalancedSampler",
    "FixedViews",
    "GeneratePrompts",
    "MP78Dataset",
    "OpenVocabDataset",
    "PackPromptInputs",
    "RandomFraming",
    "RandomLook",
    "RandomPromptFlip",
    "RandomQuestions",
    "RepeatSampler",
    "StretchedAffine",
    "WordingDataset",
]
