"""Prediction without configs."""

from .adaptation import adapt
from .predictor import Predictor
from .smoothing import smoothed

__all__ = ["Predictor", "adapt", "smoothed"]
