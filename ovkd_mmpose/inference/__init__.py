"""Prediction without configs."""

from .adaptation import adapt
from .exporting import export
from .predictor import Predictor
from .smoothing import smoothed

__all__ = ["Predictor", "adapt", "export", "smoothed"]
