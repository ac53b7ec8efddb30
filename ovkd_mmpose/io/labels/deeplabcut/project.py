"""Which tables, body parts and points of a project are labels: those that DeepLabCut would train on."""

import unicodedata
from collections.abc import Sequence
from itertools import compress
from pathlib import Path, PureWindowsPath
from typing import Any

import numpy as np

from ....errors import Complain, InputError, refuse
from ...coco import Coco, Record
from ..paths import find_files
from ..table import LabelTable
from .csv_file import read_csv_sheet
from .h5_file import read_h5_sheet
from .sheet import Sheet, is_collected_data


def is_config(content: Any) -> bool:
    return isinstance(content, dict) and ("bodyparts" in content or "multianimalbodyparts" in content)


def _file_key(name: str) -> str:
    """Spell a file's name so that it matches as it does on Windows and macOS."""
    return unicodedata.normalize("NFC", name).casefold()


def tables_in(folder: Path) -> list[Path]:
    """Return each labeller's table in a folder. DeepLabCut reads the .h5, and writes the .csv only as a copy."""
    files = [file for file in sorted(folder.glob("*")) if is_collected_data(file)]
    by_name = {file.stem: file for suffix in (".csv", ".h5") for file in files if file.suffix.lower() == suffix}
    return list(by_name.values())


def _chosen_tables(labeled_data: Path, config: dict[str, Any], note: Complain) -> list[Path]:
    """Return the tables of the config's scorer and videos. A rule that would leave no table is not applied."""
    tables = [table for folder in sorted(labeled_data.glob("[!.]*/")) for table in tables_in(folder)]
    own_name = _file_key(f"CollectedData_{config.get('scorer')}")
    own = [table for table in tables if _file_key(table.stem) == own_name] or tables
    videos = {_file_key(PureWindowsPath(str(video)).stem) for video in config.get("video_sets") or ()}
    listed = [table for table in own if _file_key(table.parent.name) in videos] or own
    for table in tables:
        if table not in own:
            note(f"{table} is left out, as in DeepLabCut: the config's scorer is {config['scorer']}.")
        elif table not in listed:
            note(f"{table.parent} is left out, as in DeepLabCut: its video is not among the config's video_sets.")

    by_folder: dict[Path, Path] = {}
    for table in listed:
        if (other := by_folder.setdefault(table.parent, table)) != table:
            raise InputError(
                f"{table.parent} holds both {other.name} and {table.name}, which would count its animals twice. "
                "Remove one, or name the scorer in the project's config.yaml."
            )
    return listed


def _read_sheet(file: Path, complain: Complain) -> Sheet:
    return (read_h5_sheet if file.suffix.lower() == ".h5" else read_csv_sheet)(file, complain)


def _same_labels(sheet: Sheet, copy: Path) -> bool:
    try:
        other = read_csv_sheet(copy, refuse)
    except InputError:
        return False
    if (sheet.images, sheet.individuals, sorted(sheet.parts)) != (other.images, other.individuals, sorted(other.parts)):
        return False
    return np.allclose(sheet.points(sheet.parts), other.points(sheet.parts), atol=0.01, equal_nan=True)


def _read_with_copy(file: Path, complain: Complain, note: Complain) -> Sheet:
    """Read a table. The .csv beside an .h5 stands in if that can't be read, and is pointed out if it differs."""
    copy = file.with_suffix(".csv")
    if file.suffix.lower() != ".h5" or not copy.is_file():
        return _read_sheet(file, complain)
    problems: list[str] = []
    try:
        sheet = read_h5_sheet(file, problems.append)
    except InputError as error:
        note(f"{error} Its copy {copy.name} is read instead.")
        return read_csv_sheet(copy, complain)
    for problem in problems:
        complain(problem)
    if not _same_labels(sheet, copy):
        note(f"{copy} differs from {file.name}, which is read, as in DeepLabCut. To use the .csv, remove the .h5.")
    return sheet


def _config_parts(config: dict[str, Any], file: Path) -> list[str]:
    several = str(config.get("multianimalproject")).lower() == "true" or config.get("bodyparts", "MULTI!") == "MULTI!"
    key = "multianimalbodyparts" if several else "bodyparts"
    parts = config.get(key)
    if not isinstance(parts, list) or not parts or not all(isinstance(part, str) for part in parts):
        raise InputError(f"{file}: {key} must be a list of names, not {parts!r}.")
    return list(dict.fromkeys(parts))


def _image_paths(sheet: Sheet, note: Complain) -> list[Path]:
    """Return each row's image. Its path starts at the project, which is up to two folders above the table."""
    found = find_files(sheet.images, sheet.file.parents[:3], note)
    in_its_video_folder = sheet.file.parent.parent.name == "labeled-data"
    project = sheet.file.parents[2] if in_its_video_folder else sheet.file.parent
    return [found.get(name, project / name) for name in sheet.images]


def _outside(points: np.ndarray, image: Record) -> np.ndarray:
    """Say for each point whether it is beyond the image's edges."""
    size = image["width"], image["height"]
    if not all(size):  # the image is missing
        return np.zeros(points.shape[:-1], bool)
    beyond = (points < 0) | (points >= size)
    return beyond[..., 0] | beyond[..., 1]


def _as_coco(sheets: list[Sheet], parts: Sequence[str], links: list[Any], complain: Complain, note: Complain) -> Coco:
    table = LabelTable(complain)
    category = table.category("animal", parts, links)
    for sheet in sheets:
        for path, animals in zip(_image_paths(sheet, note), sheet.points(parts), strict=True):
            image = table.image(path)
            outside = _outside(animals, image)
            if outside.any():
                names = ", ".join(f'"{part}"' for part in compress(parts, map(any, outside.T)))
                note(f"{path}: {names} is outside the image, and is left out, as in DeepLabCut.")
            for points in np.where(outside[..., None], np.nan, animals):
                table.add(image, category, points)
    return table.coco()


def read_table(file: Path, complain: Complain, note: Complain, chosen_by_user: bool) -> Coco:
    """Read one table with all of its body parts. One that was found in a folder is checked against its copy."""
    sheet = _read_sheet(file, complain) if chosen_by_user else _read_with_copy(file, complain, note)
    return _as_coco([sheet], sheet.parts, [], complain, note)


def read_project(labeled_data: Path, config: dict[str, Any], complain: Complain, note: Complain) -> Coco:
    """Read a project as one skeleton: the config's, or without a config, every body part that a table has.

    The config's `project_path` is often stale, and is never used.
    """
    tables = _chosen_tables(labeled_data, config, note)
    if not tables:
        raise InputError(f"No folder in {labeled_data} has a CollectedData table, as .h5 or .csv.")
    sheets = []
    for table in tables:
        try:
            sheets.append(_read_with_copy(table, complain, note))
        except InputError as error:
            complain(str(error))
    labelled = list(dict.fromkeys(part for sheet in sheets for part in sheet.parts))
    parts = _config_parts(config, labeled_data.parent) if config else labelled
    if dropped := [part for part in labelled if part not in parts]:
        note(f"Left out, as in DeepLabCut, for not being among the config's body parts: {', '.join(dropped)}.")
    links = [link for link in config.get("skeleton") or () if isinstance(link, list) and len(link) == 2]
    return _as_coco(sheets, parts, links, complain, note)
