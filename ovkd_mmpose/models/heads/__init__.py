"""One file a method."""

from .baseline import OVKDBaselineHead
from .kdsm import KDSMHead
from .kernel import KernelHead

__all__ = ["KDSMHead", "KernelHead", "OVKDBaselineHead"]
