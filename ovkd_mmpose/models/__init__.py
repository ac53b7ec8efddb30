"""The estimator, its encoders and its heads."""

from .dinov2 import DINOv2
from .estimator import OpenVocabPoseEstimator
from .frozen_backbone import FrozenBackbone
from .heads import KDSMHead, KernelHead, OVKDBaselineHead
from .necks import SumLevels, TokenNeck
from .probability_map import ProbabilityMap
from .text_encoder import TextEncoder

__all__ = [
    "DINOv2",
    "FrozenBackbone",
    "KDSMHead",
    "KernelHead",
    "OVKDBaselineHead",
    "OpenVocabPoseEstimator",
    "ProbabilityMap",
    "SumLevels",
    "TextEncoder",
    "TokenNeck",
]
