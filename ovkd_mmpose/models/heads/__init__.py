"""One file a method."""

from .adapted import AdaptedHead
from .baseline import OVKDBaselineHead
from .clamp import CLAMPHead
from .kdsm import KDSMHead
from .kernel import KernelHead
from .part import PartHead
from .ppap import PPAPHead
from .skeleton import SkeletonHead

__all__ = [
    "AdaptedHead",
    "CLAMPHead",
    "KDSMHead",
    "KernelHead",
    "OVKDBaselineHead",
    "PPAPHead",
    "PartHead",
    "SkeletonHead",
]
