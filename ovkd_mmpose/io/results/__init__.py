"""Results in other tools' formats."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from ...errors import InputError
from . import simba
from .coco import write_coco_images, write_coco_results
from .deeplabcut import write_deeplabcut_csv, write_deeplabcut_h5
from .entries import Entries, Entry, Writer
from .place import Place
from .sleap import check_sleap, is_uncorrected_slp, write_sleap
from .tables import is_tidy_csv, write_tidy_csv


@dataclass(frozen=True)
class Format:
    """One choice of `--format`.

    Args:
        writers: by their files' endings.
        folder: for a tool that reads every file of a kind in the folder that it is given.
        videos_only: whether it has no use for still images.
        check: raises an `InputError` for an input that it can't be written for.
        is_ours: whether an existing file is one that we wrote, where its name leaves doubt.
    """

    writers: Mapping[str, Writer]
    folder: str = ""
    videos_only: bool = False
    check: Callable[[Path, Place], None] = lambda source, place: None
    is_ours: Callable[[Path], bool] = lambda path: True

    def files(self, place: Place) -> dict[Path, Writer]:
        return {place.file(ending, self.folder): write for ending, write in self.writers.items()}


FORMATS = {
    "csv": Format({".csv": write_tidy_csv}, is_ours=is_tidy_csv),
    "dlc": Format({".dlc.csv": write_deeplabcut_csv}),
    "h5": Format({".h5": write_deeplabcut_h5}, folder="dlc_h5"),
    "simba": Format(
        {simba.CSV_ENDING: write_deeplabcut_csv, simba.H5_ENDING: write_deeplabcut_h5},
        folder="for_simba",
        videos_only=True,
        check=simba.check_simba,
    ),
    "sleap": Format({".slp": write_sleap}, check=check_sleap, is_ours=is_uncorrected_slp),
    "coco": Format({".coco.json": write_coco_results, ".coco_images.json": write_coco_images}),
}
VIDEO_FORMATS = ("csv", "dlc")  # the default


def format_files(formats: Iterable[str], place: Place) -> dict[Path, Writer]:
    """The files that these formats make of one result, each with its writer."""
    return {path: write for name in formats for path, write in FORMATS[name].files(place).items()}


def check_formats(formats: Iterable[str], source: Path, place: Place, is_video: bool) -> None:
    """Refuse an input that one of these formats can't be written for."""
    for name in formats:
        try:
            if FORMATS[name].videos_only and not is_video:
                raise InputError(f"it is for videos, and {source} is a still image. Predict the two apart.")
            FORMATS[name].check(source, place)
        except InputError as error:
            raise InputError(f"Can't write --format {name}: {error}") from error


__all__ = ["FORMATS", "VIDEO_FORMATS", "Entries", "Entry", "Place", "Writer", "check_formats", "format_files"]
