"""What a model is asked in training, beyond the names in the annotation file."""

from .dataset import WordingDataset
from .questions import RandomQuestions

__all__ = ["RandomQuestions", "WordingDataset"]
