"""DeepLabCut's CollectedData tables, of one animal or several."""

import csv
import io
import re
from collections import defaultdict
from pathlib import Path, PureWindowsPath
from typing import Any

import numpy as np

from ...errors import Complain, InputError
from ...files import read_text
from ..coco import Coco
from .table import LabelTable

_LEVELS = ("scorer", "individuals", "bodyparts", "coords")
_SCENE = "single"  # the individual that holds a multi-animal project's landmarks


def _rows(file: Path) -> list[tuple[int, list[str]]]:
    """Those from "scorer" on, with their line numbers. A spreadsheet may have saved them with semicolons or tabs."""
    text = read_text(file)
    start = re.search(r'^ *"?scorer"? *([,;\t])', text, re.IGNORECASE | re.MULTILINE)
    if not start:
        return []
    skipped = text.count("\n", 0, start.start())
    try:
        rows = csv.reader(io.StringIO(text[start.start() :]), delimiter=start[1])
        return [(skipped + rows.line_num, cells) for row in rows if any(cells := [cell.strip() for cell in row])]
    except csv.Error as error:
        raise InputError(f"Can't read {file}: {error}.") from error


def _columns(file: Path, header: dict[str, list[str]]) -> dict[str, list[tuple[str, int]]]:
    """For each individual, its names and the column of each one's x."""
    if not {"bodyparts", "coords"} <= header.keys() or len(set(map(len, header.values()))) > 1:
        raise InputError(
            f"{file} is no DeepLabCut table: it must start with full rows of scorer, bodyparts and coords."
        )
    coords = header["coords"]
    if "likelihood" in coords:
        raise InputError(
            f"{file} holds predictions, not labels. Correct them in DeepLabCut, and give its CollectedData file."
        )
    columns = defaultdict(list)
    for place in (place for place, axis in enumerate(coords) if axis == "x"):
        if coords[place + 1 : place + 2] != ["y"]:
            raise InputError(f"{file}: the x of {header['bodyparts'][place]!r} is not followed by its y.")
        columns[header["individuals"][place] if "individuals" in header else ""].append(
            (header["bodyparts"][place], place)
        )
    if not columns.keys() - {_SCENE}:
        raise InputError(f"{file} has no columns of x and y for an animal.")
    return {individual: named for individual, named in columns.items() if individual != _SCENE}


def _read_table(file: Path, links: list[Any], table: LabelTable) -> None:
    rows = _rows(file)
    header = {row[0].lower(): row for _, row in rows[:4] if row[0].lower() in _LEVELS}
    columns = _columns(file, header)
    first = header["coords"].index("x")  # the path before it is in one cell, or in three
    width = len(header["coords"]) - header["coords"][::-1].index("y")
    seen = set()
    for line, row in rows[len(header) :]:
        try:
            if len(row) < width or any(row[width:]):
                raise ValueError(f"it has {len(row)} cells, and the header has {width}")
            values = np.array([np.nan] * first + [float(cell.replace(",", ".") or "nan") for cell in row[first:width]])
            written = PureWindowsPath(*row[:first])
            if written in seen:
                raise ValueError(f"{written.name} has an earlier row")
            seen.add(written)
        except ValueError as error:
            table.complain(f"{file}, line {line}: {error}.")
            continue
        places = [folder / written.as_posix() for folder in file.parents[:3]]
        image = table.image(next((path for path in places if path.is_file()), file.with_name(written.name or "?")))
        for named in columns.values():
            category = table.category("animal", [name for name, _ in named], links)
            table.add(image, category, np.array([values[place : place + 2] for _, place in named]))


def read_deeplabcut(file: Path, config: dict[str, Any], complain: Complain) -> Coco:
    """One table, or all of the project whose `config` is `file`. Its `project_path` is often stale, and never used."""
    tables = sorted(file.parent.glob("labeled-data/*/CollectedData*.csv")) if config else [file]
    own = {path.parent: path for path in tables if path.stem == f"CollectedData_{config.get('scorer')}"}
    binary = {path.parent for path in file.parent.glob("labeled-data/*/CollectedData*.h5")} if config else set()
    for folder in sorted(binary - {path.parent for path in tables}):
        complain(f"{folder} has its labels only as .h5. Save them again in DeepLabCut, which also writes a .csv.")
    if not tables:
        raise InputError(f"{file.parent} has no labeled-data/*/CollectedData*.csv.")
    links = [link for link in config.get("skeleton") or () if isinstance(link, list) and len(link) == 2]
    table = LabelTable(complain)
    for path in tables:
        if own.get(path.parent, path) == path:  # a second labeller's copy would count each animal twice
            try:
                _read_table(path, links, table)
            except InputError as error:
                complain(str(error))
    return table.coco()
