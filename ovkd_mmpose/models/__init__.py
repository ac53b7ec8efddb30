"""The estimator, its encoders and its heads."""

from .clip_image import CLIPImageEncoder
from .dinov2 import DINOv2
from .estimator import OpenVocabPoseEstimator
from .exported import ExportedEstimator
from .frozen_backbone import FrozenBackbone
from .glossary import Glossary
from .glossary_trainer import GlossaryTrainer
from .heads import AdaptedHead, CLAMPHead, KDSMHead, KernelHead, OVKDBaselineHead, PartHead, PPAPHead, SkeletonHead
from .necks import SumLevels, TokenNeck
from .probability_map import ProbabilityMap
from .text_encoder import TextEncoder
from .tuned_backbone import TunedBackbone

__all__ = [
    "AdaptedHead",
    "CLAMPHead",
    "CLIPImageEncoder",
    "DINOv2",
    "ExportedEstimator",
    "FrozenBackbone",
    "Glossary",
    "GlossaryTrainer",
    "KDSMHead",
    "KernelHead",
    "OVKDBaselineHead",
    "OpenVocabPoseEstimator",
    "PPAPHead",
    "PartHead",
    "ProbabilityMap",
    "SkeletonHead",
    "SumLevels",
    "TextEncoder",
    "TokenNeck",
    "TunedBackbone",
]
