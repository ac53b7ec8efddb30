"""Keypoint names and the prompts made of them."""

from .names import can_mirror, mirror_name, normalize_name, normalize_species, side_of, split_names, version_1_name
from .prompts import DEFAULT_TEMPLATE, Prompts

__all__ = [
    "DEFAULT_TEMPLATE",
    "Prompts",
    "can_mirror",
    "mirror_name",
    "normalize_name",
    "normalize_species",
    "side_of",
    "split_names",
    "version_1_name",
]
