"""Pictures of results."""

from .contact_sheet import contact_sheet
from .heatmaps import draw_heatmaps
from .poses import MIN_SCORE, draw_frame, draw_poses
from .trajectories import plot_trajectories

__all__ = ["MIN_SCORE", "contact_sheet", "draw_frame", "draw_heatmaps", "draw_poses", "plot_trajectories"]
