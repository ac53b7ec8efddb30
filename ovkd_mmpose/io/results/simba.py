"""The names under which SimBA takes DeepLabCut's tables. It finds each one's video by cutting the name at a mark."""

from pathlib import Path

from ...errors import InputError
from .place import Place

CSV_ENDING = "DLC_ovkd.csv"
# For several animals it cuts only at the names of DeepLabCut's networks, and needs the ending of one of its trackers.
H5_ENDING = "DLC_resnet50_ovkd_el.h5"


def check_simba(source: Path, place: Place) -> None:
    if place.name.name != source.stem:
        raise InputError(f"SimBA pairs files by name, and {source} shares its name with another input. Rename one.")
    if "DLC_" in source.stem or "dlc_resnet50" in source.stem.lower():
        raise InputError(f'SimBA would cut the name of {source} short at "DLC_". Rename the video.')
