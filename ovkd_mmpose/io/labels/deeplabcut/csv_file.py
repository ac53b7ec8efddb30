"""A table of labels as CSV, also after a spreadsheet has saved it."""

import csv
import io
import re
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from ....errors import Complain, InputError
from ....files import read_text
from ..paths import portable
from .sheet import Column, Sheet

_LEVELS = ("scorer", "individuals", "bodyparts", "coords")
_COORDS = ("x", "y", "likelihood", "visible")
_EMPTY = ("", "nan", "na", "n/a", "#n/a", "null", "none")  # what pandas, and so DeepLabCut, reads as no value
_MAYBE_THOUSANDS = re.compile(r"-?[1-9]([.,])\d{3}")

Row = tuple[int, list[str]]  # a line's number and its cells


def _rows(file: Path) -> tuple[list[Row], str]:
    """Return the rows from "scorer" on, and what separates their cells: a comma, a semicolon or a tab."""
    text = read_text(file)
    start = re.search(r'^ *"?scorer *"? *([,;\t])', text, re.IGNORECASE | re.MULTILINE)
    if not start:
        return [], ","
    skipped = text.count("\n", 0, start.start())
    try:
        reader = csv.reader(io.StringIO(text[start.start() :]), delimiter=start[1], skipinitialspace=True)
        rows = [(skipped + reader.line_num, [cell.strip() for cell in row]) for row in reader]
    except csv.Error as error:
        raise InputError(f"Can't read {file}: {error}.") from error
    return [(line, cells) for line, cells in rows if any(cells)], start[1]


def _columns(file: Path, header: dict[str, list[str]]) -> dict[int, Column]:
    """Return the columns of numbers, by their places in a row. Any other column is the path, or someone's notes."""
    if not {"bodyparts", "coords"} <= header.keys() or len(set(map(len, header.values()))) > 1:
        raise InputError(
            f"{file} is no DeepLabCut table: it must start with full rows of scorer, bodyparts and coords."
        )
    individuals = header.get("individuals", [""] * len(header["coords"]))
    columns = map(Column, individuals, header["bodyparts"], map(str.lower, header["coords"]))
    return {place: column for place, column in enumerate(columns) if column.coord in _COORDS}


def _decimal_marks(cells: Iterable[str], separator: str) -> set[str]:
    """Return the marks that this table is sure to use for decimals, as "12,5" shows and "1,250" does not."""
    telling = [cell for cell in cells if not _MAYBE_THOUSANDS.fullmatch(cell)]
    marks = {match[1] for cell in telling if (match := re.fullmatch(r"-?\d*([.,])\d+", cell))}
    return marks | {"."} if separator == "," else marks


def _number(cell: str, decimal_marks: set[str]) -> float:
    if cell.lower() in _EMPTY:
        return np.nan
    if (match := _MAYBE_THOUSANDS.fullmatch(cell)) and match[1] not in decimal_marks:
        raise ValueError(f"{cell!r} may have decimals or thousands. Save the table without thousands separators")
    try:
        number = float(cell.replace(",", "."))
    except ValueError:
        number = np.nan
    if not np.isfinite(number):
        raise ValueError(f"{cell!r} is not a plain number such as 1234.5")
    return number


def read_csv_sheet(file: Path, complain: Complain) -> Sheet:
    rows, separator = _rows(file)
    header = {cells[0].lower(): cells for _, cells in rows[:4] if cells[0].lower() in _LEVELS}
    columns, rows = _columns(file, header), rows[len(header) :]
    if not columns:
        raise InputError(f"{file} has no columns of x and y for an animal.")
    path_cells, needed = min(columns), max(columns) + 1  # the path is in one cell, or in three
    width = 1 + max(place for cells in header.values() for place, cell in enumerate(cells) if cell)
    marks = _decimal_marks((cell for _, cells in rows for cell in cells[path_cells:needed]), separator)

    values: dict[str, list[float]] = {}
    for line, cells in rows:
        try:
            if len(cells) < needed or any(cells[width:]):
                raise ValueError(f"it has {len(cells)} cells, and the header has {width}")
            image = portable("/".join(filter(None, cells[:path_cells])))
            if image == ".":
                raise ValueError("it names no image")
            if image in values:
                raise ValueError(f"{image} has an earlier row")
            values[image] = [_number(cells[place], marks) for place in columns]
        except ValueError as error:
            complain(f"{file}, line {line}: {error}.")
    return Sheet(file, list(columns.values()), list(values), np.reshape([*values.values()], (-1, len(columns))))
