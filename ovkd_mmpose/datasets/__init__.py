"""Datasets, their splits, sampling and transforms."""

from .crops import StretchedAffine
from .mp78 import MP78Dataset
from .neighbours import RandomNeighbours
from .open_vocab import OpenVocabDataset
from .sampler import CategoryBalancedSampler, RepeatSampler, SourceSampler
from .sources import MixedSources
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
    "MixedSources",
    "OpenVocabDataset",
    "PackPromptInputs",
    "RandomFraming",
    "RandomLook",
    "RandomNeighbours",
    "RandomPromptFlip",
    "RandomQuestions",
    "RepeatSampler",
    "SourceSampler",
    "StretchedAffine",
    "WordingDataset",
]
