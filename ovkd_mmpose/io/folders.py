"""What a folder and its subfolders hold, in the order in which a person would list it."""

import os
import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple


class FolderContent(NamedTuple):
    files: list[Path]  # those of the kinds that were asked for
    passed_over: dict[Path, str]  # all else, each with the reason
    unreadable: dict[Path, str]  # folders that can't be opened, each with the cause


def _natural_order(path: Path) -> tuple[list[str | int], str]:
    """A key that puts frame2 before frame10. Text and numbers take turns in it, so any two can be compared."""
    pieces = re.split(r"(\d+)", path.name.casefold())
    return [int(piece) if place % 2 else piece for place, piece in enumerate(pieces)], path.name


def _leads_back(link: Path, visited: Collection[Path], root: Path) -> bool:
    """Whether a link leads to a folder that is listed anyway, or to one that holds the link itself."""
    target = link.resolve()
    return target in visited or target.is_relative_to(root) or link.parent.resolve().is_relative_to(target)


def folder_content(folder: Path, suffixes: Collection[str]) -> FolderContent:
    """Linked folders are followed, and each folder is listed once."""
    content, root = FolderContent([], {}, {}), folder.resolve()
    visited: set[Path] = set()

    def visit(current: Path) -> None:
        visited.add(current.resolve())
        try:
            entries = sorted(current.iterdir(), key=_natural_order)
        except OSError as error:
            content.unreadable[current] = str(error.strerror)
            return
        for path in entries:
            is_folder = os.path.isdir(path)  # noqa: PTH112, as pathlib's raises where it may not look
            if path.name.startswith("."):
                content.passed_over[path] = "hidden"
            elif is_folder and path.is_symlink() and _leads_back(path, visited, root):
                content.passed_over[path] = "a link that leads back"
            elif is_folder:
                visit(path)
            elif path.suffix.lower() in suffixes:
                content.files.append(path)
            else:
                content.passed_over[path] = "no image or video"

    visit(folder)
    return content
