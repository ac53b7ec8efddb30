"""Pictures of results."""

from .heatmaps import draw_heatmaps
from .poses import MIN_SCORE, draw_poses

__all__ = ["MIN_SCORE", "draw_heatmaps", "draw_poses"]
