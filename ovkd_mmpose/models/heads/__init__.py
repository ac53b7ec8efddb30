"""One file a method."""

from .baseline import OVKDBaselineHead
from .kdsm import KDSMHead

__all__ = ["KDSMHead", "OVKDBaselineHead"]
