"""Skeletons in .txt and .csv files: a list of names, or a table whose header says what its columns are."""

import csv
import re
from pathlib import Path

from ..errors import InputError
from .lexicon import KNOWN
from .names import normalize_species, split_names

_YAML_SIGNS = re.compile(r"keypoints\W{0,2}:|^\W*[-\[{]", re.IGNORECASE | re.MULTILINE)
_BLANK = re.compile(r"\W*$")
_NO_CONTENT = re.compile(r"\W*$|\s*#(?![,;\t])|```|sep=.$")  # also comments, Markdown's fences and Excel's "sep=;"
_SEPARATOR = re.compile(r'[,;\t\uff0c](?=(?:[^"]*"[^"]*")*[^"]*$)')  # outside quotation marks

_POINT_WORDS = "key ?point|body ?part|landmark|label|point|part|node|joint|marker"
# Alone and in the singular, "joint" or "marker" could be a keypoint, so those alone make no line a header.
_SURE_NAME_HEADING = re.compile(rf"names?|key ?point|body ?part|landmark|label|({_POINT_WORDS})(s| names?)")
_NAME_HEADING = re.compile(rf"{_SURE_NAME_HEADING.pattern}|{_POINT_WORDS}")
_WORDS_HEADING = re.compile(r"(description|prompt|word|meaning|definition)s?")
_NOTES_HEADING = re.compile(r"(note|comment|remark|colou?r)s?")
_HOW_TO_WRITE = 'Write one name a line, or a table with the header "name,description".'


def is_plain_text(file: Path) -> bool:
    """Say whether a file is a list or a table. YAML and JSON are also read under these endings."""
    letters = file.read_bytes().replace(b"\0", b"").decode("ascii", "ignore")  # the signs are the same in any encoding
    content = "\n".join(line for line in letters.splitlines() if not _NO_CONTENT.match(line))
    return file.suffix.lower() in (".txt", ".csv") and not _YAML_SIGNS.search(content)


def _cells(line: str) -> list[str]:
    return [cell.strip().strip('"\u201c\u201d').strip() for cell in _SEPARATOR.split(line)]


def _heads(pattern: re.Pattern[str], cell: str) -> bool:
    return bool(pattern.fullmatch(normalize_species(cell)))


def _is_header(line: str) -> bool:
    cells = _cells(line)
    return any(_heads(pattern, cell) for pattern in (_SURE_NAME_HEADING, _WORDS_HEADING) for cell in cells)


def _table(lines: list[str]) -> dict[str, str]:
    """Return each name with the words that ask for it. The first line is the header."""
    separator = _SEPARATOR.search(lines[0])
    reader = csv.reader(lines, delimiter=separator[0] if separator else ",", skipinitialspace=True)
    rows = [[cell.strip() for cell in row] for row in reader]
    width = max(map(len, rows))
    names: list[str] = []
    words: list[str] = []
    for heading, *cells in zip(*(row + [""] * (width - len(row)) for row in rows), strict=True):
        if _heads(_NAME_HEADING, heading) and not names and not all(cell.isdecimal() for cell in cells):
            names = cells
        elif _heads(_WORDS_HEADING, heading) and not words:
            words = cells
        elif _heads(_NOTES_HEADING, heading):
            continue
        elif text := next((cell for cell in cells if cell and not cell.isdecimal()), None):  # numbers only count rows
            column = f"The column {heading!r}" if heading else "A column with no heading"
            raise InputError(f"{column} holds {text!r}, and is neither names nor descriptions. {_HOW_TO_WRITE}")
    if not names:
        raise InputError(f"It has no names under its header {lines[0]!r}. {_HOW_TO_WRITE}")
    if repeated := [name for name in names if name and names.count(name) > 1]:
        raise InputError(f"It has the name {repeated[0]!r} twice.")
    return {name: prompt or name for name, prompt in zip(names, words or names, strict=True)}


def _list(lines: list[str], is_csv: bool) -> list[str]:
    """Return the names of a file without a header. Lines of several cells could be names, or the rows of a table."""
    if len(lines) == 1:
        return split_names(lines[0])
    if unclosed := [line for line in lines if line.count('"') % 2]:
        raise InputError(f"The quotation mark in {unclosed[0]!r} is not closed on its line. {_HOW_TO_WRITE}")
    rows = list(map(_cells, lines))
    several = [row for row in rows if sum(map(bool, row)) > 1]
    in_columns = is_csv or len(set(map(len, rows))) == 1
    if several and in_columns:
        raise InputError(f"It has columns, as in {several[0]}, and no header that says what they are. {_HOW_TO_WRITE}")
    return [cell for row in rows for cell in row if cell]


def _may_be_title(line: str, next_line: str) -> bool:
    """Say whether a line stands apart, and has several words of which none is a number or names a part of a body."""
    words = normalize_species(line).split()
    is_phrase = len(split_names(line)) == 1 and len(words) > 1
    return bool(_BLANK.match(next_line)) and is_phrase and not any(word in KNOWN or word.isdigit() for word in words)


def parse_skeleton_text(text: str, is_csv: bool) -> list[str] | dict[str, str]:
    """Return a file's names, or its names with their words. What stands above a header is a title."""
    written = text.splitlines()
    lines = [line for line in written if not _NO_CONTENT.match(line)]
    header = next((number for number, line in enumerate(lines) if _is_header(line)), None)
    if header is not None:
        return _table(lines[header:])
    if len(lines) > 1 and _may_be_title(lines[0], written[written.index(lines[0]) + 1]):
        raise InputError(f'{lines[0]!r} may be a title. If so, start it with "#". If not, remove the gap below it.')
    names = _list(lines, is_csv)
    if paired := [name for name in names if ":" in name]:
        raise InputError(f"{paired[0]!r} is more than a name. {_HOW_TO_WRITE}")
    return names
