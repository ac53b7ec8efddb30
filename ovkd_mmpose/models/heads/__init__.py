"""One file a method."""

from .baseline import OVKDBaselineHead
from .clamp import CLAMPHead
from .kdsm import KDSMHead
from .kernel import KernelHead
from .ppap import PPAPHead
from .skeleton import SkeletonHead

__all__ = ["CLAMPHead", "KDSMHead", "KernelHead", "OVKDBaselineHead", "PPAPHead", "SkeletonHead"]
