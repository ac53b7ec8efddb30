"""Prediction without configs."""

from .predictor import Predictor

__all__ = ["Predictor"]
