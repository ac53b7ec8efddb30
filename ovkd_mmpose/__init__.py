"""Open-vocabulary keypoint detection for MMPose. Importing this registers every component."""

from . import compat

compat.apply()

from . import datasets, engine, evaluation, models  # noqa: E402
from .errors import InputError  # noqa: E402
from .prompting import set_prompts  # noqa: E402

__all__ = ["InputError", "datasets", "engine", "evaluation", "models", "set_prompts"]
