"""Results in other tools' formats."""

from .coco import write_coco_images, write_coco_results
from .entries import Entries, Entry, Writer
from .sleap import write_sleap
from .tables import write_deeplabcut, write_tidy_csv

# Each format's files, by their endings.
FORMATS: dict[str, dict[str, Writer]] = {
    "csv": {".csv": write_tidy_csv},
    "dlc": {".dlc.csv": write_deeplabcut},
    "sleap": {".slp": write_sleap},
    "coco": {".coco.json": write_coco_results, ".coco_images.json": write_coco_images},
}

__all__ = ["FORMATS", "Entries", "Entry", "Writer"]
