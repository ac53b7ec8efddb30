"""The estimator, its encoders and its heads."""

from .estimator import OpenVocabPoseEstimator
from .frozen_backbone import FrozenBackbone
from .heads import KDSMHead, OVKDBaselineHead
from .necks import SumLevels
from .text_encoder import TextEncoder

__all__ = [
    "FrozenBackbone",
    "KDSMHead",
    "OVKDBaselineHead",
    "OpenVocabPoseEstimator",
    "SumLevels",
    "TextEncoder",
]
