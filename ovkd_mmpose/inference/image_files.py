"""The files that hold and show a still image's result."""

from collections.abc import Collection

import numpy as np

from ..io.images import save_picture
from ..io.poses import Poses
from ..io.results import Place
from ..visualization import draw_heatmaps, draw_poses

POINTS, PICTURE, HEATMAPS = ".json", ".pose.jpg", ".heatmaps.jpg"


def write_image_files(
    place: Place, endings: Collection[str], pixels: np.ndarray, poses: Poses, min_score: float, **about: object
) -> None:
    """Write those of the three files whose `endings` are given. `about` goes into the JSON, with the image's size."""
    height, width = pixels.shape[:2]
    if POINTS in endings:
        poses.save(place.file(POINTS), **about, width=width, height=height)
    if PICTURE in endings:
        save_picture(draw_poses(pixels, poses, min_score), place.file(PICTURE))
    if HEATMAPS in endings:
        save_picture(draw_heatmaps(pixels, poses), place.file(HEATMAPS))
