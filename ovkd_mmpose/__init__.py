"""Open-vocabulary keypoint detection for MMPose. Importing this registers every component."""

import gc

# These imports make millions of objects that all stay, and collecting among them would take a fifth of the time.
_collecting = gc.isenabled()
gc.disable()
try:
    from . import compat

    compat.apply()

    from . import datasets, engine, evaluation, models
    from .errors import InputError
    from .inference import Predictor, adapt, export, smoothed
    from .io.labels import read_labels
    from .io.model_files import model_files
    from .io.pose_log import read_poses
    from .io.poses import Poses
    from .prompting import set_prompts
    from .visualization import draw_heatmaps, draw_poses
finally:
    if _collecting:
        gc.enable()

__all__ = [
    "InputError",
    "Poses",
    "Predictor",
    "adapt",
    "datasets",
    "draw_heatmaps",
    "draw_poses",
    "engine",
    "evaluation",
    "export",
    "model_files",
    "models",
    "read_labels",
    "read_poses",
    "set_prompts",
    "smoothed",
]
